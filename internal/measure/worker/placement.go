package worker

import (
	"reflect"
	"slices"
)

// referenceLoop is fixed work, a little like a serializer's: bytes, shifts
// and branches. It must never change, or runs could not be compared.
func referenceLoop() loop {
	var scratch [256]byte
	return func(_, n int) error {
		for range n {
			state, end := uint64(0x9e3779b97f4a7c15), 0
			for range 24 {
				state = state*6364136223846793005 + uint64(scratch[end/2])&1 + 1
				for rest := state >> (state & 31); rest > 0; rest >>= 7 {
					scratch[end] = byte(rest) &^ 1
					end++
				}
			}
		}
		return nil
	}
}

// placedReference returns the copy of the reference loop that starts earliest
// in a cache line. The loop's speed depends on that, and each build moves it.
// Every call below is inlined, with a copy of the loop's code of its own.
//
//go:noinline
func placedReference() loop {
	copies := []loop{referenceLoop(), referenceLoop(), referenceLoop(), referenceLoop()}
	return slices.MinFunc(copies, func(a, b loop) int { return lineOffset(a) - lineOffset(b) })
}

func lineOffset(l loop) int { return int(reflect.ValueOf(l).Pointer() % 64) }
