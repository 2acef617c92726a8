package worker

import (
	"bufio"
	"bytes"
	"io"
	"runtime"
	"time"
)

// linkBuffer is the size of every row's buffer, and what a link can take at once.
const linkBuffer = 64 << 10

// A throttle is a token bucket, with one token to a byte.
type throttle struct {
	rate   float64 // bytes per nanosecond; 0 for no limit
	now    clock
	idle   func(time.Duration) // returns after that long at most
	tokens float64
	filled time.Duration
}

// idle sleeps only through long waits: a sleep can overrun by a millisecond,
// in which a fast link would have carried megabytes.
func idle(wait time.Duration) {
	const overrun = 2 * time.Millisecond
	if wait > overrun {
		time.Sleep(wait - overrun)
	} else if wait > 5*time.Microsecond {
		runtime.Gosched() // the collector may work while we wait, as on a real link
	}
}

// empty starts a slice with no tokens, or short slices would travel for free.
func (t *throttle) empty() { t.tokens, t.filled = 0, t.now() }

// take reads the clock only when the tokens at hand do not suffice.
func (t *throttle) take(n int) {
	if t.rate == 0 {
		return
	}
	need := float64(n)
	for waited := false; t.tokens < need; waited = true {
		if waited {
			t.idle(time.Duration((need - t.tokens) / t.rate))
		}
		now := t.now()
		t.tokens, t.filled = t.tokens+float64(now-t.filled)*t.rate, now
		if !waited {
			t.tokens = min(t.tokens, linkBuffer) // a link cannot save up the time that it stood unused
		}
	}
	t.tokens -= need
}

// A linkWriter appends to sent, at the throttle's pace.
type linkWriter struct {
	*throttle
	sent []byte
}

func (w *linkWriter) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		piece := rest[:min(len(rest), linkBuffer)]
		w.take(len(piece))
		w.sent, rest = append(w.sent, piece...), rest[len(piece):]
	}
	return len(p), nil
}

type linkReader struct {
	*throttle
	from io.Reader
}

func (r *linkReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	for rest := n; rest > 0; rest -= linkBuffer {
		r.take(min(rest, linkBuffer))
	}
	return n, err
}

// goThroughLink makes Encode and Decode pass each message through the
// throttle, with a new encoder or decoder for each value. A library's own
// writer and reader API can then overlap its work with the waiting.
func (b *binding) goThroughLink() {
	send, receive := b.sendWhole(), b.receiveWhole()
	if stream := b.Stream; stream != nil {
		send = func(w io.Writer, v any) error { return stream.NewEncoder(w)(v) }
		receive = func(r io.Reader, _ int, v any) error { return stream.NewDecoder(r)(v) }
	}

	far := &linkWriter{throttle: b.throttle}
	writer := bufio.NewWriterSize(far, linkBuffer)
	b.reuse = true // what receives the bytes is not the row's to allocate
	b.Encode = func(buf []byte, v any) ([]byte, error) {
		far.sent = buf
		if err := send(writer, v); err != nil {
			return nil, err
		}
		err := writer.Flush()
		return far.sent, err
	}

	var message bytes.Reader
	near := &linkReader{b.throttle, &message}
	reader := bufio.NewReaderSize(near, linkBuffer)
	b.Decode = func(data []byte, v any) error {
		message.Reset(data)
		reader.Reset(near)
		return receive(reader, len(data), v)
	}
}

func (b *binding) sendWhole() func(io.Writer, any) error {
	encode, reuse, buf := b.Encode, b.reuse, b.firstBuffer()
	return func(w io.Writer, v any) error {
		message, err := encode(buf, v)
		if err != nil {
			return err
		}
		if reuse {
			buf = message[:0]
		}
		_, err = w.Write(message)
		return err
	}
}

// receiveWhole knows the length, as one who reads a file or an HTTP body does.
func (b *binding) receiveWhole() func(io.Reader, int, any) error {
	decode := b.Decode
	return func(r io.Reader, length int, v any) error {
		data := make([]byte, length)
		if _, err := io.ReadFull(r, data); err != nil {
			return err
		}
		return decode(data, v)
	}
}
