// Package flatbuffers adapts github.com/google/flatbuffers.
package flatbuffers

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/idl"
)

var (
	tellsEmpty = codec.Option{Name: "reading by accessors, with Table.Offset to tell an empty vector from none"}
	copies     = codec.Option{Name: "copying the bytes that an accessor returns"}
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "flatbuffers",
	Module:        "github.com/google/flatbuffers",
	Format:        "FlatBuffers",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "raw"},
	Settings:      []string{"one Builder is kept", "native rows use --gen-object-api", "an interface is a table that holds only a union"},
	Causes:        []codec.Cause{idl.NoZone, idl.NoNilElement},
	Notes: "Fields are read where they lie in the message, so it suits readers, in many languages, that want a few " +
		"fields of a large record: see its peek. The Go library has no verifier, so a damaged message can panic, " +
		"exhaust memory or give wrong values. A table's field that holds -0 comes back as 0, " +
		"and the object API turns a nil list into an empty one. The base row makes a table of every Go struct; " +
		"+struct makes a struct of one that holds only numbers, which is cheaper but can never gain a field.",
	Variants: idl.WithMode([]codec.Variant{
		{Options: []codec.Option{tellsEmpty, copies}, Reuse: true, Native: true},
		{
			Modes: []string{results.ModeUnsafe}, Features: []string{"unsafeunm"}, Reuse: true, Native: true,
			Settings: []string{"strings and bytes point into the message; in native rows, only bytes"},
			Options:  []codec.Option{tellsEmpty},
		},
		{Modes: []string{results.ModeDefaults}, Settings: []string{"the object API's Pack, on a new Builder, and UnPack"}},
	}, codec.Variant{
		Modes: []string{"struct"},
		Settings: append([]string{
			"what holds only numbers and times is a struct; flatc has no fixed arrays for Go, so what holds an array is a table",
		}, idl.Nanos.Settings...),
		Causes: idl.Nanos.Causes,
	}),
}
