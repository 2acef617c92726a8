// Package thrift adapts github.com/apache/thrift.
package thrift

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "thrift",
	Module:        "github.com/apache/thrift",
	Format:        "Thrift",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "int"},
	Settings:      []string{"the protocol and its TMemoryBuffer are kept"},
	Notes: "The encoding of an RPC framework with compilers for many languages; numbered fields let the schema change. " +
		"It has no unsigned integers, 32-bit floats or times, so these travel as wider numbers and as a struct, " +
		"and other languages see a large uint64 as negative. Its compiler is a native program.",
	Variants: []codec.Variant{
		{Features: []string{"raw"}, Reuse: true, Native: true, Stream: true},
		{Modes: []string{"compact"}, Features: []string{"varint"}, Settings: []string{"TCompactProtocol"}, Reuse: true, Native: true, Stream: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "thrift",
	Unions:   true,
	Programs: []gen.Program{{Name: "thrift", Debian: "thrift-compiler", Brew: "thrift"}},
	Dialect:  dialect,
	Generate: generate,
	Imports:  []string{"context", "github.com/apache/thrift/lib/go/thrift"},
	Adapters: []gen.Adapter{
		adapter("thrift", "thrift.NewTBinaryProtocolConf"),
		adapter("thrift+compact", "thrift.NewTCompactProtocolConf"),
	},
}}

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
