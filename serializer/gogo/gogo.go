// Package gogo adapts github.com/gogo/protobuf, through its plug-in gogofaster.
package gogo

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

const module = "github.com/gogo/protobuf"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "gogo",
	Module:        module,
	Format:        "Protocol Buffers",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint", "fixbuf"},
	Settings: []string{
		"gogofaster, with nullable=false where the Go type has no pointer or your own schema says so",
		"in a schema of ours, an optional scalar is an unpacked list of one element at most, which has the same bytes",
	},
	Causes: protoc.Causes,
	Notes: "A fork of the earlier Go protobuf library, whose options shape the generated structs or let you keep your own. " +
		"Every protobuf library reads its bytes, but it is deprecated and predates proto3's optional fields. " +
		"It checks neither UTF-8 nor depth of nesting, and drops fields that it does not know; " +
		"its stable marshaler leaves the maps in a google.protobuf.Value unsorted. " +
		"On your own structs, a nil in a list of pointers makes it panic.",
	Variants: []codec.Variant{
		{Reuse: true, Native: true, Stream: true},
		{
			Modes:    []string{"direct"},
			Features: []string{"int"},
			Settings: []string{"typedecl_all=false, with customname, casttype, customtype and stdtime", "a struct with an interface is still converted, to a oneof"},
			Reuse:    true,
		},
		{Modes: []string{results.ModeSorted}, Settings: []string{"stable_marshaler_all"}},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	fromProto(false, gen.Backend{
		Name:     "gogo",
		Dialect:  dialect(),
		Generate: generator(protoc.File{Options: noGetters}),
		Imports:  []string{"protoio " + module + "/io"},
		Adapters: []gen.Adapter{{Variant: "gogo", Encode: encode, Decode: decode, Native: true, Stream: delimited}},
	}),
	{
		Name:     "gogo-direct",
		Dialect:  directDialect(),
		Generate: generateDirect,
		Adapters: []gen.Adapter{{Variant: "gogo+direct", Encode: encode, Decode: decode}},
	},
	fromProto(true, gen.Backend{
		Name:    "gogo-sorted",
		Dialect: dialect(),
		// Its helpers are named for the file. With the same names, what has no map folds with the base row's.
		Generate: generator(protoc.File{Name: "gogo", Options: noGetters + stable}),
		Adapters: []gen.Adapter{{Variant: "gogo+sorted", Encode: encode, Decode: decode}},
	}),
}

var delimited = &gen.Stream{
	NewEncoder: `writer := protoio.NewDelimitedWriter(w)`,
	Encode:     `return writer.WriteMsg(m)`,
	NewDecoder: `reader := protoio.NewDelimitedReader(r, math.MaxInt32)`,
	Decode:     `err := reader.ReadMsg(m)`,
}

const (
	encode = `
if buf == nil {
	return m.Marshal()
}
size := m.Size()
buf = slices.Grow(buf, size)[:size]
_, err := m.MarshalToSizedBuffer(buf)
return buf, err`
	decode = `err := m.Unmarshal(data)`
)
