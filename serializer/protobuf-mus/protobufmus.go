// Package protobufmus writes Protocol Buffers with the primitives of github.com/mus-format/mus-go.
package protobufmus

import (
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protocode"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

const sizingSetting = "a nested message is sized again at each level above it, for its length; so is a value that marshals itself, such as a decimal"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "protobuf-mus",
	Module:        "github.com/mus-format/mus-go",
	Format:        "Protocol Buffers",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"manual", "binary", "varint"},
	Settings:      []string{"mus has no call to find a nested message or to skip a field: a function of ours does the one, and protowire the other"},
	Causes:        protoc.Causes,
	Notes: "Protocol Buffers written field by field with the MUS primitives, straight from your own structs, so " +
		"nothing is converted and every protobuf library reads the bytes. Keeping that code in step with the schema " +
		"is up to you. It skips unknown fields without keeping them, and checks neither UTF-8 nor depth of nesting.",
	Variants: []codec.Variant{
		{Features: []string{"fixbuf"}, Settings: []string{sizingSetting}, Reuse: true, Native: true},
		{
			Modes: []string{"raw"}, Features: []string{"fixbuf"},
			Settings: []string{sizingSetting, "integers are fixed32, sfixed64 and so on"}, Reuse: true,
		},
		{
			Modes: []string{"varint"}, Features: []string{"fixbuf"},
			Settings: []string{sizingSetting, "signed integers are sint32 and sint64"}, Reuse: true,
		},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafeunm", "fixbuf"},
			Settings: []string{sizingSetting, "its package unsafe reads strings and bytes"}, Reuse: true,
		},
		{
			Modes: []string{"tuned"},
			Settings: []string{
				"code of ours writes a nested message's length after its content, counts packed numbers before allocating, " +
					"and reads an array of bytes with one copy",
			},
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	options{native: true}.backend("protobuf-mus"),
	options{integers: protoc.Fixed}.backend("protobuf-mus+raw"),
	options{integers: protoc.Zigzag}.backend("protobuf-mus+varint"),
	options{unsafe: true}.backend("protobuf-mus+unsafe"),
	options{tuned: true}.backend("protobuf-mus+tuned"),
}

type options struct {
	integers              protoc.Integers
	native, unsafe, tuned bool
	declared              protocode.Declared
}

func (o options) backend(variant string) gen.Backend {
	adapter := gen.Adapter{Variant: variant, Encode: encode(""), Decode: `err := Unmarshal{{.Name}}(m, data)`}
	b := gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  protoc.Dialect,
		Generate: o.generate,
		Adapters: []gen.Adapter{adapter},
	}
	if o.native {
		b.Adapters[0].Fields = nativeField
	}
	if o.integers == nil {
		b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
			forProto := o
			job.Layout, forProto.declared = protocode.LayoutOf(s)
			s.Unconverted(f)
			return protorow.Code{Adapters: []gen.Adapter{adapter}, Name: job.Roots[0].Name}, forProto.writeFunctions(job)
		})
	}
	return b
}

// encode returns an adapter's Encode, given the prefix of the functions' names.
func encode(prefix string) string {
	return `size := ` + prefix + `Size{{.Name}}(m)
if cap(buf) < size {
	buf = make([]byte, size)
}
buf = buf[:size]
_, err := ` + prefix + `Marshal{{.Name}}(m, buf, 0)
return buf, err`
}

var nativeField = `
Native: &codec.Native{
	New:  func() any { return new(native{{.Name}}) },
	From: func(m, v any) error { return {{.Name}}ToWire(m.(*native{{.Name}}), v.(*{{.Type}})) },
	To:   func(m, v any) error { return {{.Name}}FromWire(v.(*{{.Type}}), m.(*native{{.Name}})) },
	Encode: func(buf []byte, v any) ([]byte, error) {
		m := v.(*native{{.Name}})
		` + encode(protocode.NativePrefix) + `
	},
	Decode: func(data []byte, m any) error { return NativeUnmarshal{{.Name}}(m.(*native{{.Name}}), data) },
},`

func (o options) writeFunctions(job *gen.Job) error {
	direct := o.emit(job, false)
	direct.Line("%s", helpers)
	if o.tuned {
		direct.Line("%s", tunedHelpers)
	}
	return job.Save("marshal.go", direct.File)
}

func (o options) generate(job *gen.Job) error {
	if err := o.writeFunctions(job); err != nil {
		return err
	}
	if !o.native {
		return protoc.WriteSchema(job, o.integers)
	}

	// Only the native row needs protoc-gen-go's types and their converters. Writing
	// those from a copy of the job leaves the adapter working on the Go value.
	forNative := *job
	if err := protoc.Generator(o.integers, protoc.Go)(&forNative); err != nil {
		return err
	}
	native := o.emit(job, true)
	for _, root := range job.Roots {
		native.Line("type native%s = %s", root.Name, native.Record(root.Record))
	}
	return job.Save("native.go", native.File)
}
