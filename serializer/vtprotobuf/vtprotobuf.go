// Package vtprotobuf adapts github.com/planetscale/vtprotobuf.
package vtprotobuf

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

const (
	fixedSetting  = "integers are fixed32, sfixed64 and so on"
	zigzagSetting = "signed integers are sint32 and sint64"
	unsafeSetting = "UnmarshalVTUnsafe"
	poolSetting   = "decodes into a message from FromVTPool, and calls ReturnToVTPool; a Go type of yours first gets copies of its lists and bytes"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "vtprotobuf",
	Module:        "github.com/planetscale/vtprotobuf",
	Format:        "Protocol Buffers",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint", "fixbuf"},
	Causes:        protoc.Causes,
	Notes: "A second plug-in that adds unrolled methods to the official generated types, so it can be adopted " +
		"one call at a time and every protobuf library reads its bytes. It checks neither UTF-8 nor depth of " +
		"nesting, which matters for untrusted input. Never decode safely into a message that was decoded " +
		"unsafely before: that overwrites the earlier input. It has no deterministic option: even marshal_strict leaves maps unsorted.",
	Variants: []codec.Variant{
		{Reuse: true, Native: true},
		{Modes: []string{"raw"}, Settings: []string{fixedSetting}, Reuse: true, Native: true},
		{Modes: []string{"varint"}, Settings: []string{zigzagSetting}, Reuse: true, Native: true},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Settings: []string{unsafeSetting}, Reuse: true, Native: true},
		{Modes: []string{"raw", "unsafe"}, Features: []string{"unsafeunm"}, Settings: []string{fixedSetting, unsafeSetting}, Reuse: true, Native: true},
		{Modes: []string{"unsafe", "varint"}, Features: []string{"unsafeunm"}, Settings: []string{zigzagSetting, unsafeSetting}, Reuse: true, Native: true},
		{Modes: []string{"pool"}, Settings: []string{poolSetting}, Reuse: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	fromProto(backend("vtprotobuf", nil)),
	backend("vtprotobuf-raw", protoc.Fixed, "raw"),
	backend("vtprotobuf-varint", protoc.Zigzag, "varint"),
	poolFromProto(poolBackend()),
}

const tool = "protoc-gen-go-vtproto"

var plugin = protoc.Plugin{Tool: tool, Parameter: "features=marshal+unmarshal+unmarshal_unsafe+size"}

const encode = `
if buf == nil {
	return m.MarshalVT()
}
size := m.SizeVT()
buf = slices.Grow(buf, size)[:size]
_, err := m.MarshalToSizedBufferVT(buf)
return buf, err`

func backend(name string, integers protoc.Integers, modes ...string) gen.Backend {
	safe, unsafe := results.RowName("vtprotobuf", modes...), results.RowName("vtprotobuf", append(modes, "unsafe")...)
	return gen.Backend{
		Name:     name,
		Dialect:  protoc.Dialect,
		Generate: protoc.Generator(integers, protoc.Go, plugin),
		Adapters: []gen.Adapter{
			{Variant: safe, Encode: encode, Decode: `err := m.UnmarshalVT(data)`, Native: true},
			{Variant: unsafe, Encode: encode, Decode: `err := m.UnmarshalVTUnsafe(data)`, Native: true},
		},
	}
}
