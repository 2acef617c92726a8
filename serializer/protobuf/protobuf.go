// Package protobuf adapts google.golang.org/protobuf.
package protobuf

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

const (
	opaqueSetting = "default_api_level=API_OPAQUE, with setters and getters"
	lazySetting   = "[lazy = true] on each field that holds the schema's own messages, outside maps and oneofs"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "protobuf",
	Module:        "google.golang.org/protobuf",
	Format:        "Protocol Buffers",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint"},
	Settings:      []string{"Unmarshal merges, since its target is zero already", "on a stream, protodelim with no limit on size"},
	Causes:        protoc.Causes,
	Notes: "The official Go implementation, and the usual choice when services in several languages must " +
		"agree on a schema that will change. You work with its generated types or convert to them. " +
		"A Timestamp has no time zone, an empty list comes back nil, and strings must be UTF-8.",
	Variants: []codec.Variant{
		{Reuse: true, Native: true, Stream: true},
		{Modes: []string{"raw"}, Settings: []string{"integers are fixed32, sfixed64 and so on"}, Reuse: true, Native: true, Stream: true},
		{Modes: []string{"varint"}, Settings: []string{"signed integers are sint32 and sint64"}, Reuse: true, Native: true, Stream: true},
		{Modes: []string{"opaque"}, Settings: []string{opaqueSetting}, Reuse: true, Native: true, Stream: true},
		// With no conversion, nothing would call the getters that finish a lazy decode.
		{Modes: []string{"lazy"}, Settings: []string{opaqueSetting, lazySetting}, Reuse: true, Stream: true},
		{Modes: []string{results.ModeSorted}, Settings: []string{"MarshalOptions.Deterministic"}},
	},
}

// Backends generate its code, and that of protojson.
var Backends = []gen.Backend{
	openFromProto(backend("protobuf", nil, slices.Concat([]gen.Adapter{adapter("protobuf"), sorted}, protoc.JSONAdapters)...)),
	backend("protobuf-raw", protoc.Fixed, adapter("protobuf+raw")),
	backend("protobuf-varint", protoc.Zigzag, adapter("protobuf+varint")),
	opaqueFromProto(opaqueBackend("protobuf-opaque", protoc.Integers{}.Declare, adapter("protobuf+opaque"))),
	lazyFromProto(opaqueBackend("protobuf-lazy", lazyField, lazyAdapter())),
}

var imports = []string{"bufio", "google.golang.org/protobuf/proto", "google.golang.org/protobuf/encoding/protodelim", protoc.JSONImport}

func backend(name string, integers protoc.Integers, adapters ...gen.Adapter) gen.Backend {
	return gen.Backend{Name: name, Dialect: protoc.Dialect, Generate: protoc.Generator(integers, protoc.Go), Imports: imports, Adapters: adapters}
}

const decode = `err := proto.UnmarshalOptions{Merge: true}.Unmarshal(data, m)`

var sorted = gen.Adapter{
	Variant: "protobuf+sorted",
	Encode:  `return proto.MarshalOptions{Deterministic: true}.MarshalAppend(buf, m)`,
	Decode:  decode,
}

func adapter(variant string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Encode:  `return proto.MarshalOptions{}.MarshalAppend(buf, m)`,
		Decode:  decode,
		Native:  true,
		Stream: &gen.Stream{
			Encode:     "_, err := protodelim.MarshalTo(w, m)\nreturn err",
			NewDecoder: "reader, options := bufio.NewReader(r), protodelim.UnmarshalOptions{MaxSize: -1}\noptions.Merge = true",
			Decode:     `err := options.UnmarshalFrom(reader, m)`,
		},
	}
}
