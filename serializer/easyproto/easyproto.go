// Package easyproto adapts github.com/VictoriaMetrics/easyproto.
package easyproto

import (
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protocode"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

const module = "github.com/VictoriaMetrics/easyproto"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "easyproto",
	Module:        module,
	Format:        "Protocol Buffers",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"manual", "binary", "varint"},
	Settings: []string{
		"the Marshaler is kept",
		"a field that is zero is left out, as protobuf does",
		"an int32 goes through the calls for int64, since those for int32 reject a negative one as protobuf writes it",
	},
	Causes: protoc.Causes,
	Notes: "Protocol Buffers that you write and read field by field, straight from your own structs, with no " +
		"generator; every protobuf library reads the bytes. Keeping that code in step with the schema is up to you. " +
		"Its strings and bytes point into the input unless you clone them. It skips unknown fields without keeping " +
		"them, has no groups, and checks neither UTF-8 nor depth of nesting.",
	Variants: []codec.Variant{
		{Settings: []string{"strings and bytes are cloned"}, Reuse: true},
		{Modes: []string{"unsafe"}, Reuse: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{backend("easyproto", true), backend("easyproto+unsafe", false)}

const encode = `
marshaler.Reset()
if err := Marshal{{.Name}}(m, marshaler.MessageMarshaler()); err != nil {
	return nil, err
}
return marshaler.Marshal(buf), nil`

func backend(variant string, clones bool) gen.Backend {
	b := gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  protoc.Dialect,
		Generate: func(job *gen.Job) error { return generate(job, clones) },
		Imports:  []string{module},
		Adapters: []gen.Adapter{{
			Variant: variant,
			Setup:   `var marshaler easyproto.Marshaler`,
			Encode:  encode,
			Decode:  `err := Unmarshal{{.Name}}(m, data)`,
			Peek:    `return Peek{{.Name}}(m, data)`,
		}},
	}
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		if err := s.Refuse(protorow.IsGroup, "it can neither write nor read a group"); err != nil {
			return protorow.Code{}, err
		}
		layout, declared := protocode.LayoutOf(s)
		job.Layout = layout
		s.Unconverted(f)
		return protorow.Code{Adapters: b.Adapters, Name: job.Roots[0].Name}, writeFunctions(job, clones, declared)
	})
	return b
}
