// Package idl has what the back ends of the schema languages share: their
// losses and modes, and the shapes and limits of their unions.
package idl

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// NoZone is the loss of a schema that holds a time as a count since 1970.
var NoZone = codec.Cause{
	Of: codec.TimeZone, Owner: codec.BySchema,
	Why: "the schema holds a time as a count since 1970; a further field would keep the offset",
}

// NoNilElement is the loss of a schema that lists a pointer to a struct as the struct.
var NoNilElement = codec.Cause{
	Of: codec.NilBecameZero, Owner: codec.BySchema,
	Why: "the schema lists pointers to structs as the structs; a wrapper around each would keep a nil",
}

// Nanos is the mode whose times are as cheap as those of mus and benc, for [WithMode].
var Nanos = codec.Variant{
	Modes:    []string{"nanos"},
	Settings: []string{"a time is one int64 of nanoseconds since 1970, not a struct of seconds and nanoseconds"},
	Causes: []codec.Cause{{
		Of: codec.TimeRange, Owner: codec.BySchema,
		Why: "an int64 of nanoseconds holds only the years 1678 to 2262, so not the zero time; the base row keeps it",
	}},
}

// WithMode returns the variants, and then each again under a mode that has another
// schema. It leaves out of that mode the variants that combine with no other.
func WithMode(variants []codec.Variant, mode codec.Variant) []codec.Variant {
	all := slices.Clone(variants)
	for _, v := range variants {
		if slices.Contains(v.Modes, results.ModeDefaults) || slices.Contains(v.Modes, results.ModeTuned) {
			continue
		}
		v.Modes = slices.Concat(v.Modes, mode.Modes)
		v.Settings = slices.Concat(v.Settings, mode.Settings)
		v.Causes = slices.Concat(mode.Causes, v.Causes)
		all = append(all, v)
	}
	return all
}
