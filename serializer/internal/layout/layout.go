// Package layout helps a back end adjust its layout, where a dialect cannot say enough.
package layout

import (
	"cmp"
	"iter"
	"slices"

	"github.com/serbench/serbench/internal/gen"
)

// Wires yields the type of every field, and then its element, and so on inwards.
// The caller may change each before the next is found.
func Wires(l *gen.Layout) iter.Seq[*gen.Wire] {
	return func(yield func(*gen.Wire) bool) {
		for _, r := range l.Records {
			for _, f := range r.Fields {
				for w := f.Wire; w != nil; w = w.Elem {
					if !yield(w) {
						return
					}
				}
			}
		}
	}
}

// SortFields orders fields by number, for a format that knows them only by position.
func SortFields(l *gen.Layout) {
	for _, r := range l.Records {
		slices.SortFunc(r.Fields, func(a, b *gen.Field) int { return cmp.Compare(a.Number, b.Number) })
	}
}
