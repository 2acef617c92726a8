package worker

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// recordStream returns each message of two passes over the values through one
// encoder. By the second, it has sent what it sends only once, such as gob's types.
func (b *binding) recordStream(alive func()) ([][]byte, error) {
	var sent bytes.Buffer
	writer := bufio.NewWriterSize(&sent, linkBuffer)
	encode := b.Stream.NewEncoder(writer)
	var messages [][]byte
	for _, input := range slices.Repeat(b.inputs, 2) {
		alive()
		if err := encode(input); err != nil {
			return nil, during("encode", err)
		}
		_ = writer.Flush() // into memory
		messages = append(messages, copyOf(sent.Next(sent.Len())))
	}
	return messages, nil
}

// replay reads a recorded stream, and then its second pass without end.
func (b *binding) replay(messages [][]byte) *bufio.Reader {
	first, steady := messages[:len(messages)/2], messages[len(messages)/2:]
	source := &endless{rest: bytes.Join(first, nil), again: bytes.Join(steady, nil)}
	return bufio.NewReaderSize(&linkReader{b.throttle, source}, linkBuffer)
}

type endless struct{ rest, again []byte }

// Read fills p, as a busy connection would.
func (e *endless) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if len(e.rest) == 0 {
			if e.rest = e.again; len(e.rest) == 0 {
				return n, io.EOF
			}
		}
		copied := copy(p[n:], e.rest)
		e.rest, n = e.rest[copied:], n+copied
	}
	return n, nil
}

func (b *binding) streamLoop(op results.Op, messages [][]byte) loop {
	if op == results.Decode {
		// The messages only count the calls: the decoder reads the next one itself.
		decode := b.Stream.NewDecoder(b.replay(messages))
		return decodeLoop(func(_ []byte, v any) error { return decode(v) }, messages, b.newTargets(messages))
	}
	far := &linkWriter{throttle: b.throttle}
	writer := bufio.NewWriterSize(far, linkBuffer)
	encode := b.Stream.NewEncoder(writer)
	return func(i, n int) error {
		for range n {
			far.sent = far.sent[:0]
			if err := encode(b.inputs[i]); err != nil {
				return err
			}
			if i++; i == len(b.inputs) {
				i = 0
			}
		}
		return writer.Flush()
	}
}

// stream decodes both recorded passes and a replayed one.
func (v *verifier) stream() (err error) {
	if v.messages, err = v.recordStream(v.alive); err != nil {
		return err
	}
	count := len(v.inputs)
	v.verdict.First, v.verdict.Size = v.messages[0], meanLength(v.messages[count:])
	v.verdict.set(results.FirstSize, float64(len(v.messages[0])), results.Encode, results.Decode)

	reader := v.replay(v.messages)
	decode := v.Stream.NewDecoder(reader)
	var previous any
	for i := range 3 * count {
		v.alive()
		target := v.newTarget()
		if err := decode(target); err != nil {
			return during("decode", err)
		}
		if err := v.compare(i%count, target); err != nil {
			return err
		}
		if i > 0 {
			if err := v.compare((i-1)%count, previous); err != nil {
				return during("the next decode changed this one", err)
			}
		}
		previous = target
	}

	reader.Reset(&endless{again: []byte("other bytes")})
	_, _ = reader.Peek(linkBuffer)
	if err := v.compare(count-1, previous); err != nil {
		return during("the decoded value points into the reader's buffer", err)
	}
	return nil
}

func meanLength(messages [][]byte) float64 {
	total := 0
	for _, message := range messages {
		total += len(message)
	}
	return float64(total) / float64(len(messages))
}
