package schema

import (
	"maps"
	"slices"
)

// Kinds returns the kinds of t and of every type within it, in alphabetical order.
func (t *Type) Kinds() []string {
	found := map[string]bool{}
	for _, inner := range t.All() {
		found[string(inner.Kind)] = true
	}
	return slices.Sorted(maps.Keys(found))
}
