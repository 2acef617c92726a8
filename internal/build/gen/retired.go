package gen

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// Retired returns the fields that r had, whose numbers and places stay taken.
func (r *Record) Retired() []schema.Retired {
	if r.Role != Plain {
		return nil
	}
	return r.Source.Retired
}

// A Slot is a place in a record: that of a field, or else one that a retired field keeps taken.
type Slot struct {
	*Field
	Retired schema.Retired
}

// Slots returns r's fields and its retired ones, in the order of their numbers.
func (r *Record) Slots() []Slot {
	var slots []Slot
	for _, f := range r.Fields {
		slots = append(slots, Slot{Field: f})
	}
	for _, retired := range r.Retired() {
		slots = append(slots, Slot{Retired: retired})
	}
	number := func(s Slot) int {
		if s.Field == nil {
			return s.Retired.Number
		}
		return s.Number
	}
	slices.SortStableFunc(slots, func(a, b Slot) int { return cmp.Compare(number(a), number(b)) })
	return slots
}
