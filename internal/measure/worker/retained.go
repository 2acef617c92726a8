package worker

import (
	"bufio"
	"bytes"
	"runtime"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// retained counts the heap that one decoded value keeps alive once its input and its codec are gone.
func (v *verifier) retained() error {
	const enoughValues, enoughBytes = 256, 64 << 10
	count := len(v.inputs)
	times := max(1, min(enoughValues/count, enoughBytes/count/(1+int(v.verdict.Size))))
	fresh, err := v.subject.bind(v.row)
	if err != nil {
		return err
	}
	targets, err := fresh.decodeApart(slices.Repeat(v.messages[:count], times), count)
	if err != nil {
		return err
	}
	v.alive()
	runtime.GC() // twice in all, to empty the libraries' pools
	held := liveHeap()
	clear(targets)
	v.verdict.set(results.RetainedBytes, float64(max(0, held-liveHeap()))/float64(len(targets)), results.Decode)
	runtime.KeepAlive(targets)
	return nil
}

// decodeApart gives each message an input and a target of its own. In a stream row, each so many messages are one stream.
func (b *binding) decodeApart(messages [][]byte, perStream int) (targets []any, err error) {
	var next func(target any) error
	for i, message := range messages {
		target := b.newTarget()
		if !b.streams {
			err = b.Decode(bytes.Clone(message), target)
		} else {
			if i%perStream == 0 {
				next = b.Stream.NewDecoder(bufio.NewReader(bytes.NewReader(bytes.Join(messages[i:i+perStream], nil))))
			}
			err = next(target)
		}
		if err != nil {
			return nil, during("decode", err)
		}
		targets = append(targets, target)
	}
	return targets, nil
}
