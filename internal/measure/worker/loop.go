package worker

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A loop does an op n times, on the values from position start on and round again.
type loop func(start, n int) error

func (b *binding) loop(op results.Op, messages [][]byte) loop {
	run := b.opLoop(op, messages)
	if b.throttle.rate == 0 {
		return run
	}
	return func(start, n int) error {
		b.throttle.empty()
		return run(start, n)
	}
}

func (b *binding) opLoop(op results.Op, messages [][]byte) loop {
	switch {
	case b.streams:
		return b.streamLoop(op, messages)
	case op == results.Encode:
		return b.encodeLoop()
	case op == results.Peek:
		return peekLoop(b.Peek, messages, b.newTarget())
	}
	return decodeLoop(b.timedDecode(), messages, b.newTargets(messages))
}

// cycle hands run whole stretches of items, so that the innermost loop has no
// position to wrap: every instruction there is added to every row's time.
func cycle[T any](items []T, run func([]T) error) loop {
	const leastStretch = 64
	if len(items) < leastStretch {
		items = slices.Repeat(items, (leastStretch+len(items)-1)/len(items))
	}
	return func(start, n int) error {
		for ; n > 0; start = 0 {
			stretch := items[start:min(len(items), start+n)]
			if err := run(stretch); err != nil {
				return err
			}
			n -= len(stretch)
		}
		return nil
	}
}

func (b *binding) encodeLoop() loop {
	encode, buf := b.Encode, b.firstBuffer()
	if !b.reuse {
		return cycle(b.inputs, func(inputs []any) error {
			for _, input := range inputs {
				if _, err := encode(nil, input); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cycle(b.inputs, func(inputs []any) (err error) {
		message := buf
		for _, input := range inputs {
			if message, err = encode(message[:0], input); err != nil {
				return err
			}
		}
		buf = message
		return nil
	})
}

// targets are zero values to decode into. They are cleared together, which
// costs each decode less than a call to clear its own would.
type targets struct {
	values   reflect.Value // a slice
	pointers []any
}

// newTargets makes as many as stay in the processor's cache, with what they come to hold.
func (b *binding) newTargets(messages [][]byte) targets {
	const most, room = 32, 8 << 10
	t := reflect.TypeOf(b.newTarget()).Elem()
	count := min(most, max(1, room/(1+int(t.Size())+int(meanLength(messages)))))
	all := targets{values: reflect.MakeSlice(reflect.SliceOf(t), count, count)}
	for i := range count {
		all.pointers = append(all.pointers, all.values.Index(i).Addr().Interface())
	}
	return all
}

func decodeLoop(decode func([]byte, any) error, messages [][]byte, into targets) loop {
	all, spans := pack(messages)
	return cycle(spans, func(spans []span) error {
		for len(spans) > 0 {
			pointers := into.pointers[:min(len(into.pointers), len(spans))]
			if err := decodeEach(decode, all, spans, pointers); err != nil {
				return err
			}
			into.values.Clear()
			spans = spans[len(pointers):]
		}
		return nil
	})
}

func decodeEach(decode func([]byte, any) error, all arena, spans []span, pointers []any) error {
	for i, s := range spans[:len(pointers)] {
		if err := decode(all.at(s), pointers[i]); err != nil {
			return err
		}
	}
	return nil
}

// peekLoop clears nothing, since a peek sets its one field whatever was there.
func peekLoop(peek func([]byte, any) error, messages [][]byte, target any) loop {
	all, spans := pack(messages)
	return cycle(spans, func(spans []span) error {
		for _, s := range spans {
			if err := peek(all.at(s), target); err != nil {
				return err
			}
		}
		return nil
	})
}
