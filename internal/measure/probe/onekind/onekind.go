// Package onekind has the types of the value probes.
//
// Each type holds one kind, so that a library which lacks a kind loses no other
// probe. End is never zero: a decoder that stops early, or does nothing, shows there.
package onekind

import "time"

// WithSlice holds a slice.
type WithSlice struct {
	Value []int32
	End   int32
}

// WithMap holds a map.
type WithMap struct {
	Value map[string]int32
	End   int32
}

// WithFloat holds a float64.
type WithFloat struct {
	Value float64
	End   int32
}

// WithInt holds an int.
type WithInt struct {
	Value int
	End   int32
}

// WithUint64 holds a uint64.
type WithUint64 struct {
	Value uint64
	End   int32
}

// WithString holds a string.
type WithString struct {
	Value string
	End   int32
}

// WithBytes holds bytes.
type WithBytes struct {
	Value []byte
	End   int32
}

// WithTime holds a time.
type WithTime struct {
	Value time.Time
	End   int32
}

// WithPointer holds a pointer.
type WithPointer struct {
	Value *int32
	End   int32
}

// A Chain is a linked list.
type Chain struct {
	Next *Chain
	End  int32
}

// WithAny holds what encoding/json puts in an interface.
type WithAny struct {
	Value any
	End   int32
}
