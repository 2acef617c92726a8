package wire

import (
	"fmt"
	"time"
)

// A decoder reads one message. Its first error is kept for Finish and moves it
// to the end of the data, where every read gives a zero and allocates nothing.
type decoder struct {
	data   []byte
	at     int
	credit int
	depth  int
	err    error
}

// Start makes a zero decoder read data.
func (d *decoder) Start(data []byte) { d.data, d.credit = data, len(data)+spareCredit }

func (d *decoder) Finish() error {
	for d.at < len(d.data) {
		d.Expect(markPadding, "the end of the message")
	}
	return d.err
}

// Check fails unless err is nil.
func (d *decoder) Check(err error) {
	if err != nil && d.err == nil {
		d.err = fmt.Errorf("codec1248: at byte %d of %d: %w", d.at, len(d.data), err)
		d.at = len(d.data)
	}
}

func (d *decoder) want(what string) {
	if d.err == nil {
		d.Check(fmt.Errorf("want %s; the message is damaged or of another type", what))
	}
}

// Undeclared fails on the number of an interface's concrete type.
func (d *decoder) Undeclared() { d.want("a declared concrete type") }

// Enter reports whether to go into a value of a recursive type. Leave must then follow.
func (d *decoder) Enter() bool {
	if d.depth++; d.depth > maxDepth {
		d.Check(errTooDeep)
	}
	return d.err == nil
}

func (d *decoder) Leave() { d.depth-- }

// accept reads mark if it comes next.
func (d *decoder) accept(mark byte) bool {
	if d.at < len(d.data) && d.data[d.at] == mark {
		d.at++
		return true
	}
	return false
}

func (d *decoder) Expect(mark byte, what string) {
	if !d.accept(mark) {
		d.want(what)
	}
}

// Nil reads a nil if one comes next. After an error, everything is nil.
func (d *decoder) Nil() bool { return d.accept(markNil) || d.err != nil }

// More reports whether the struct has another field, and otherwise reads its end.
func (d *decoder) More() bool { return !d.accept(markEnd) && d.err == nil }

// Charge reports whether the message can pay for an allocation.
func (d *decoder) Charge(credits int) bool {
	if d.credit -= credits; d.credit < 0 {
		d.want("a value in proportion to the message")
	}
	return d.err == nil
}

// count reads a number of values or bytes, which the rest of the message must hold.
func (d *decoder) count() int {
	n := d.Uint()
	if n > uint64(len(d.data)-d.at) {
		d.want("a length within the message")
		return 0
	}
	return int(n)
}

// List starts a list and returns its count. Each value costs credits.
func (d *decoder) List(credits int) int {
	d.Expect(markList, "a list")
	n := d.count()
	// Dividing keeps the product from overflowing.
	if credits > 1 && n > d.credit/credits {
		d.want("a value in proportion to the message")
	}
	if !d.Charge(n * credits) {
		return 0
	}
	return n
}

// Map starts a map and returns its number of entries. Each key and each element costs credits.
func (d *decoder) Map(credits int) int {
	n := d.List(credits)
	if n%2 != 0 {
		d.want("an element for each key")
		return 0
	}
	return n / 2
}

// Array starts a list that must have this length, and returns how many values to read.
func (d *decoder) Array(length int) int {
	if d.List(0) != length {
		d.want("an array of another length")
		return 0
	}
	return length
}

// Case starts an interface and returns the number of its concrete type.
func (d *decoder) Case() uint64 {
	d.Expect(markCase, "an interface")
	return d.Uint()
}

// View reads bytes without copying them.
func (d *decoder) View() []byte {
	n := -1
	switch rest := d.data[d.at:]; {
	case len(rest) >= 2 && rest[0] == markBytes && rest[1] <= maxSmall:
		n = int(rest[1])
		d.at += 2
	case len(rest) >= 1 && mark4Bytes <= rest[0] && rest[0] <= mark0Bytes:
		n = int(mark0Bytes - rest[0])
		d.at++
	case d.accept(markBytes):
		n = d.count()
	}
	if n < 0 || n > len(d.data)-d.at {
		d.want("a string of bytes")
		return nil
	}
	d.at += n
	return d.data[d.at-n : d.at : d.at]
}

func (d *decoder) String() string { return string(d.View()) }

func (d *decoder) Bytes() []byte {
	if d.Nil() {
		return nil
	}
	view := d.View()
	b := make([]byte, len(view))
	copy(b, view)
	return b
}

func (d *decoder) ByteArray(array []byte) {
	view := d.View()
	if len(view) != len(array) {
		d.want("an array of another length")
	}
	copy(array, view)
}

func (d *decoder) Time() (t time.Time) {
	if view := d.View(); d.err == nil {
		d.Check(t.UnmarshalBinary(view))
	}
	return t
}

// Skip passes over a value of any type.
func (d *decoder) Skip() {
	if !d.Enter() {
		return
	}
	switch {
	case d.accept(markNil):
	case d.accept(markPointer):
		d.Skip()
	case d.accept(markCase):
		d.Uint()
		d.Skip()
	case d.accept(markList):
		for n := d.count(); n > 0 && d.err == nil; n-- {
			d.Skip()
		}
	case d.accept(markStruct):
		for d.More() {
			d.Uint()
			d.Skip()
		}
	case d.at < len(d.data) && d.data[d.at] <= maxSmall:
		d.at++
	default:
		d.View()
	}
	d.Leave()
}
