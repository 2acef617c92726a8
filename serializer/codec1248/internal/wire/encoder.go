package wire

import (
	"fmt"
	"sync"
	"time"
)

// An encoder writes one message. It keeps its first error for Finish.
type encoder struct {
	buf     []byte
	start   int     // of the message in buf
	scratch *[]byte // where buf came from, if from the pool
	cost    int     // the credits that decoding will take
	depth   int
	err     error
}

var scratchPool = sync.Pool{New: func() any { return new([]byte) }}

// Start makes a zero encoder append to buf. Given nil, it works in pooled space, and Finish returns a copy.
func (e *encoder) Start(buf []byte) {
	if buf == nil {
		e.scratch = scratchPool.Get().(*[]byte)
		buf = (*e.scratch)[:0]
	}
	e.buf, e.start = buf, len(buf)
}

func (e *encoder) Finish() ([]byte, error) {
	if e.err != nil {
		return nil, e.err
	}
	for len(e.buf)-e.start+spareCredit < e.cost {
		e.Mark(markPadding)
	}
	if e.scratch == nil {
		return e.buf, nil
	}
	buf := e.buf
	message := make([]byte, len(buf)) // with the copy, one call that clears nothing
	copy(message, buf)
	*e.scratch = buf
	scratchPool.Put(e.scratch)
	return message, nil
}

func (e *encoder) fail(err error) {
	if e.err == nil {
		e.err = fmt.Errorf("codec1248: %w", err)
	}
}

// Undeclared fails on a value that an interface holds.
func (e *encoder) Undeclared(v any) {
	e.fail(fmt.Errorf("an interface holds a %T; declare that among its concrete types", v))
}

// Enter reports whether to go into a value of a recursive type. Leave must then follow.
func (e *encoder) Enter() bool {
	if e.depth++; e.depth > maxDepth {
		e.fail(errTooDeep)
	}
	return e.err == nil
}

var errTooDeep = fmt.Errorf("the value has a cycle or is over %d levels deep", maxDepth)

func (e *encoder) Leave() { e.depth-- }

func (e *encoder) Mark(mark byte) { e.buf = append(e.buf, mark) }

// Charge notes credits that decoding will take.
func (e *encoder) Charge(credits int) { e.cost += credits }

// List starts a list of count values, each of which costs credits.
func (e *encoder) List(count, credits int) {
	e.Charge(count * credits)
	e.Mark(markList)
	e.Uint(uint64(count))
}

// Case starts an interface that holds its concrete type of this number.
func (e *encoder) Case(number uint64) {
	e.Mark(markCase)
	e.Uint(number)
}

func (e *encoder) length(n int) {
	switch {
	case n <= mark0Bytes-mark4Bytes:
		e.Mark(byte(mark0Bytes - n))
	case n <= maxSmall:
		e.buf = append(e.buf, markBytes, byte(n))
	default:
		e.Mark(markBytes)
		e.wideUint(uint64(n))
	}
}

func (e *encoder) String(s string) {
	e.length(len(s))
	e.buf = append(e.buf, s...)
}

func (e *encoder) Bytes(b []byte) {
	if b == nil {
		e.Mark(markNil)
		return
	}
	e.length(len(b))
	e.buf = append(e.buf, b...)
}

// Form writes the results of a method such as MarshalText.
func (e *encoder) Form(form []byte, err error) {
	if err != nil {
		e.fail(err)
	}
	e.length(len(form))
	e.buf = append(e.buf, form...)
}

func (e *encoder) Time(t time.Time) {
	start := len(e.buf) + 2
	buf, err := t.AppendBinary(append(e.buf, markBytes, 0))
	if err != nil {
		e.fail(err)
		return
	}
	buf[start-1] = byte(len(buf) - start) // 15 or 16
	e.buf = buf
}
