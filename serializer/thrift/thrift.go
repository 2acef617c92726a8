// Package thrift adapts github.com/apache/thrift.
package thrift

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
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

// Backends generate its code.
var Backends = []gen.Backend{backend("thrift"), backend("thrift-nanos", "nanos")}

func backend(name string, modes ...string) gen.Backend {
	d := dialect
	d.UnixNanos = slices.Contains(modes, "nanos")
	return gen.Backend{
		Name:     name,
		Programs: []gen.Program{{Name: "thrift", Debian: "thrift-compiler", Brew: "thrift"}},
		Dialect:  d,
		Generate: generate,
		Imports:  []string{"context", "github.com/apache/thrift/lib/go/thrift"},
		Adapters: []gen.Adapter{
			adapter(results.RowName("thrift", modes...), "thrift.NewTBinaryProtocolConf"),
			adapter(results.RowName("thrift", append(modes, "compact")...), "thrift.NewTCompactProtocolConf"),
		},
	}
}

// adapter does as TSerializer and TDeserializer do, without their copy of the
// input, and without that of the output when the buffer is reused.
func adapter(variant, newProtocol string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup: `
ctx, config := context.Background(), new(thrift.TConfiguration)
output, input := thrift.NewTMemoryBuffer(), thrift.NewTMemoryBuffer()
writer, reader := ` + newProtocol + `(output, config), ` + newProtocol + `(input, config)`,
		Encode: "output.Reset()\nerr := m.Write(ctx, writer)" + gen.ReturnKept("output.Bytes()"),
		Decode: `
*input.Buffer = *bytes.NewBuffer(data)
err := m.Read(ctx, reader)
if err != nil {
	reader = ` + newProtocol + `(input, config) // the old one may be in the middle of a field
}`,
		Native: true,
		Stream: &gen.Stream{
			// This transport adds no buffer to that of w, which a Flush would empty after each message.
			NewEncoder: `writer := ` + newProtocol + `(&thrift.StreamTransport{Writer: w}, config)`,
			Encode:     `return m.Write(ctx, writer)`,
			NewDecoder: `reader := ` + newProtocol + `(thrift.NewStreamTransportR(r), config)`,
			Decode:     `err := m.Read(ctx, reader)`,
		},
	}
}
