// Package protobufmus writes Protocol Buffers with the primitives of github.com/mus-format/mus-go.
package protobufmus

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/manual"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "protobuf-mus",
	Module:        "github.com/mus-format/mus-go",
	Format:        "Protocol Buffers",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"manual", "binary", "varint", "int"},
	Settings:      []string{manual.TwiceSetting},
	Notes: "Protocol Buffers written field by field with the MUS primitives, straight from your own structs, so " +
		"nothing is converted and every protobuf library reads the bytes. Keeping that code in step with the schema " +
		"is up to you. It skips unknown fields without keeping them, and checks neither UTF-8 nor depth of nesting.",
	Variants: []codec.Variant{{Features: []string{"fixbuf"}, Reuse: true, Native: true}},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "protobuf-mus",
	Unions:   true,
	Dialect:  protoc.Dialect,
	Generate: generate,
	Adapters: []gen.Adapter{{
		Variant: "protobuf-mus",
		Encode:  manual.Encode(""),
		Decode:  `err := Unmarshal{{.Name}}(m, data)`,
		Fields:  nativeField,
	}},
}}

var nativeField = `
Native: &codec.Native{
	New:  func() any { return new(native{{.Name}}) },
	From: func(m, v any) error { return {{.Name}}ToWire(m.(*native{{.Name}}), v.(*{{.Type}})) },
	To:   func(m, v any) error { return {{.Name}}FromWire(v.(*{{.Type}}), m.(*native{{.Name}})) },
	Encode: func(buf []byte, v any) ([]byte, error) {
		m := v.(*native{{.Name}})
		` + manual.Encode(nativePrefix) + `
	},
	Decode: func(data []byte, m any) error { return NativeUnmarshal{{.Name}}(m.(*native{{.Name}}), data) },
},`

func generate(job *gen.Job) error {
	// Only the native row needs protoc-gen-go's types and their converters. Writing
	// those from a copy of the job leaves the adapter working on the Go value.
	forNative := *job
	if err := protoc.Generator(nil, protoc.Go)(&forNative); err != nil {
		return err
	}

	direct := newEmitter(job, false)
	direct.Line("%s", helpers)
	if err := job.Save("marshal.go", direct.File); err != nil {
		return err
	}
	native := newEmitter(job, true)
	for _, root := range job.Roots {
		native.Line("type native%s = %s", root.Name, native.Record(root.Record))
	}
	return job.Save("native.go", native.File)
}
