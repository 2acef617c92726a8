package worker

import (
	"reflect"
	"slices"
)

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
