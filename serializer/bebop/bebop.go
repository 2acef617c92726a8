// Package bebop adapts github.com/200sc/bebop.
package bebop

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "bebop",
	Module:        "github.com/200sc/bebop",
	Format:        "Bebop",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "raw", "fixbuf"},
	Settings: []string{
		"-force-pointer-receivers, unless every type in the package is recursive",
		"structs, with a message only around what is optional or recursive",
	},
	Causes: []codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "a Bebop date has no zone"},
		{Of: codec.TimePrecision, Owner: codec.ByFormat, Why: "a Bebop date goes in steps of 100 ns"},
		{Of: codec.TimeRange, Owner: codec.ByLibrary, Why: "it goes through Unix nanoseconds, and keeps 0 for the zero time"},
		{Of: codec.NilBecameEmpty, Owner: codec.BySchema, Why: "a struct's list or map cannot be absent; a message's can"},
	},
	Notes: "A Go compiler for a fixed-width format that other languages have compilers for too, but it counts dates from 1970 " +
		"and they from the year 1. A struct can never gain a field, and although the format lets a message gain one, " +
		"UnmarshalBebop does not skip what it does not know: it misreads the fields after a nested message, with no error. " +
		"Dates go in steps of 100 ns, only the years 1678 to 2262 survive, and the first instant of 1970 comes back as the zero time. " +
		"Decoding allocates a list before it checks the length, so a damaged message can panic or exhaust memory.",
	Variants: []codec.Variant{
		{Settings: []string{"a stream keeps its ErrorWriter and ErrorReader"}, Reuse: true, Native: true, Stream: true},
		{
			Modes:    []string{"unsafe"},
			Features: []string{"unsafestr"},
			Settings: []string{"-share-string-memory", "MustUnmarshalBebop, which panics on a damaged message"},
			Reuse:    true,
			Native:   true,
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	backend("bebop", "bebop", `err := m.UnmarshalBebop(data)`),
	backend("bebop-unsafe", "bebop+unsafe", "var err error\nm.MustUnmarshalBebop(data)", "-generate-unsafe", "-share-string-memory"),
}

const encode = `
if buf == nil {
	return m.MarshalBebop(), nil
}
size := m.Size()
buf = slices.Grow(buf, size)[:size]
if messageIn{{.Name}} {
	clear(buf)
}
m.MarshalBebopTo(buf)
return buf, nil`

// The generated methods wrap any other writer or reader anew for each message.
var stream = &gen.Stream{
	NewEncoder: `writer := iohelp.NewErrorWriter(w)`,
	Encode:     `return m.EncodeBebop(writer)`,
	NewDecoder: `reader := iohelp.NewErrorReader(r)`,
	Decode:     `err := m.DecodeBebop(reader)`,
}

func goOnly(w *gen.Wire) string {
	if w.Kind == schema.Time {
		return "this library counts a date from 1970, and Bebop's specification from the year 1"
	}
	return ""
}

func backend(name, variant, decode string, flags ...string) gen.Backend {
	adapter := gen.Adapter{Variant: variant, Encode: encode, Decode: decode, Native: true, GoOnly: goOnly}
	if flags == nil {
		adapter.Stream = stream
	}
	return gen.Backend{
		Name:     name,
		Refuse:   idl.AtMostCases(254), // a byte numbers them from 1, and nil is one
		Dialect:  dialect,
		Generate: func(job *gen.Job) error { return generate(job, flags) },
		Imports:  []string{"github.com/200sc/bebop/iohelp"},
		Adapters: []gen.Adapter{adapter},
	}
}
