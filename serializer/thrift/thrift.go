// Package thrift adapts github.com/apache/thrift.
package thrift

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "thrift",
	Module:        "github.com/apache/thrift",
	Format:        "Thrift",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary"},
	Settings:      []string{"the protocol and its TMemoryBuffer are kept", "lists, maps and bytes are optional fields, which keeps nil apart from empty"},
	Causes: []codec.Cause{
		idl.NoZone,
		idl.NoNilElement,
		{
			Of: codec.NilBecameEmpty, Owner: codec.BySchema,
			Why: "only a field can be optional; a struct around a list that lies in a list, a map or a union would keep a nil",
		},
	},
	Notes: "The encoding of an RPC framework with compilers for many languages; numbered fields let the schema change. " +
		"It has no unsigned integers, 32-bit floats or times, so these travel as wider numbers and as a struct, " +
		"or with +nanos as a number that cannot hold the zero time. Other languages see a large uint64 as negative. " +
		"Its compiler is a native program.",
	Variants: idl.WithMode([]codec.Variant{
		{Features: []string{"raw"}, Reuse: true, Native: true, Stream: true},
		{Modes: []string{"compact"}, Features: []string{"varint"}, Settings: []string{"TCompactProtocol"}, Reuse: true, Native: true, Stream: true},
	}, idl.Nanos),
}
