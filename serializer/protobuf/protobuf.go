// Package protobuf adapts google.golang.org/protobuf.
package protobuf

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "protobuf",
	Module:        "google.golang.org/protobuf",
	Format:        "Protocol Buffers",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint", "int"},
	Settings:      []string{"Unmarshal merges, since its target is zero already", "on a stream, protodelim with no limit on size"},
	Notes: "The official Go implementation, and the usual choice when services in several languages must " +
		"agree on a schema that will change. You work with its generated types or convert to them. " +
		"A Timestamp has no time zone, an empty list comes back nil, and strings must be UTF-8.",
	Variants: []codec.Variant{
		{Reuse: true, Native: true, Stream: true},
		{Modes: []string{"raw"}, Settings: []string{"integers are fixed32, sfixed64 and so on"}, Reuse: true, Native: true, Stream: true},
		{Modes: []string{"varint"}, Settings: []string{"signed integers are sint32 and sint64"}, Reuse: true, Native: true, Stream: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	backend("protobuf", "protobuf", nil),
	backend("protobuf-raw", "protobuf+raw", protoc.Fixed),
	backend("protobuf-varint", "protobuf+varint", protoc.Zigzag),
}

func backend(name, variant string, integers protoc.Integers) gen.Backend {
	return gen.Backend{
		Name:     name,
		Dialect:  protoc.Dialect,
		Generate: protoc.Generator(integers, protoc.Go),
		Imports:  []string{"bufio", "google.golang.org/protobuf/proto", "google.golang.org/protobuf/encoding/protodelim"},
		Adapters: []gen.Adapter{{
			Variant: variant,
			Encode:  `return proto.MarshalOptions{}.MarshalAppend(buf, m)`,
			Decode:  `err := proto.UnmarshalOptions{Merge: true}.Unmarshal(data, m)`,
			Native:  true,
			Stream: &gen.Stream{
				Encode:     "_, err := protodelim.MarshalTo(w, m)\nreturn err",
				NewDecoder: "reader, options := bufio.NewReader(r), protodelim.UnmarshalOptions{MaxSize: -1}\noptions.Merge = true",
				Decode:     `err := options.UnmarshalFrom(reader, m)`,
			},
		}},
	}
}
