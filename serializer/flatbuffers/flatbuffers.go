// Package flatbuffers adapts github.com/google/flatbuffers.
package flatbuffers

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

const library = "flatbuffers github.com/google/flatbuffers/go"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "flatbuffers",
	Module:        "github.com/google/flatbuffers",
	Format:        "FlatBuffers",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "raw", "int"},
	Settings:      []string{"one Builder is kept", "native rows use --gen-object-api"},
	Notes: "Fields are read where they lie in the message, so it suits readers, in many languages, that want a few " +
		"fields of a large record: see its peek. The Go library has no verifier, so a damaged message can panic, " +
		"exhaust memory or give wrong values. A time loses its zone, a field that holds -0 comes back as 0, " +
		"and the object API turns a nil list into an empty one.",
	Variants: []codec.Variant{
		{Reuse: true, Native: true},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Reuse: true, Native: true,
			Settings: []string{"strings and bytes point into the message; in native rows, only bytes"},
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "flatbuffers",
	Unions:   true,
	Programs: []gen.Program{{Name: "flatc", Debian: "flatbuffers-compiler", Brew: "flatbuffers"}},
	Dialect:  dialect,
	Generate: generate,
	Imports:  []string{library},
	Adapters: []gen.Adapter{adapter("flatbuffers", ""), adapter("flatbuffers+unsafe", "Unsafe")},
}}

func generate(job *gen.Job) error {
	if err := compile(job); err != nil {
		return err
	}
	if err := writeObjectAPI(job); err != nil {
		return err
	}
	if err := writeWriters(job); err != nil {
		return err
	}
	return writeReaders(job)
}

func adapter(variant, prefix string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup:   `w := NewWriter()`,
		Encode: `
w.Reset()
root, err := Write{{.Name}}(w, m)
if err != nil {
	return nil, err
}
return w.Message(root, buf != nil), nil`,
		Decode: `err := ` + prefix + `Read{{.Name}}(m, *wire.GetRootAs{{.Name}}(data, 0))`,
		Peek:   `return ` + prefix + `Peek{{.Name}}(m, *wire.GetRootAs{{.Name}}(data, 0))`,
		Fields: `
Native: &codec.Native{
	New:  func() any { return new(wire.{{.Name}}T) },
	From: func(m, v any) error { return {{.Name}}TToWire(m.(*wire.{{.Name}}T), v.(*{{.Type}})) },
	To:   func(m, v any) error { return {{.Name}}TFromWire(v.(*{{.Type}}), m.(*wire.{{.Name}}T)) },
	Encode: func(buf []byte, m any) ([]byte, error) {
		w.Reset()
		return w.Message(m.(*wire.{{.Name}}T).Pack(w.Builder), buf != nil), nil
	},
	Decode: func(data []byte, m any) error {
		` + prefix + `Unpack{{.Name}}(m.(*wire.{{.Name}}T), data)
		return nil
	},
},`,
	}
}
