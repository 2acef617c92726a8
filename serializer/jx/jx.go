// Package jx adapts github.com/go-faster/jx.
package jx

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const module = "github.com/go-faster/jx"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "jx",
	Module:        module,
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"manual", "text", "int"},
	Settings: []string{
		"the Writer and the Decoder are kept",
		"the calls follow the json tags, and write and accept null as encoding/json does",
		"hidden state with no method for JSON or text is base64 of its binary form",
	},
	Causes: jsontwin.Causes,
	Notes: "JSON that you write and read field by field, or that ogen generates from OpenAPI; every language reads the " +
		"result. Keeping that code in step with the type is up to you. It writes NaN and infinities as null and invalid " +
		"UTF-8 as it is, and does not look at what follows a value. Here keys match in their exact case.",
	Variants: []codec.Variant{{Reuse: true, Stream: true}},
}

// send ends a message with a newline, without which two numbers would be one.
const send = `
writer.Reset()
if err := Write{{.Name}}(m, &writer); err != nil {
	return err
}
writer.RawStr("\n")
_, err := writer.WriteTo(w)
return err`

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "jx",
	Refuse:   jsontwin.Refuse,
	Generate: generate,
	Imports:  []string{module},
	Adapters: []gen.Adapter{{
		Variant: "jx",
		Setup:   "var writer jx.Writer\nvar decoder jx.Decoder",
		Encode:  "writer.Reset()\nerr := Write{{.Name}}(m, &writer)" + gen.ReturnKept("writer.Buf"),
		Decode:  "decoder.ResetBytes(data)\nerr := Read{{.Name}}(m, &decoder)",
		Stream: &gen.Stream{
			NewEncoder: `var writer jx.Writer`,
			Encode:     send,
			NewDecoder: `decoder := jx.Decode(r, 4096)`,
			Decode:     `err := Read{{.Name}}(m, decoder)`,
		},
	}},
}}

// An emitter prints a function that writes, and one that reads, each struct.
type emitter struct {
	manual.Printer
	functions *jsontwin.Functions
}

func generate(job *gen.Job) error {
	e := &emitter{manual.Printer{File: job.NewFile(module, "cmp"), Fail: "return err"}, jsontwin.NewFunctions(job)}
	e.functions.Each(func(name string, t *schema.Type) {
		e.Line("// Write%s appends v's JSON to w.", name)
		e.Line("func Write%s(v *%s, w *jx.Writer) error {", name, e.Type(t))
		e.writeInline(gen.Deref("v"), t, false)
		e.Line("return nil\n}\n")

		e.Line("// Read%s fills the zero value at v from the next value of d.", name)
		e.Line("func Read%s(v *%s, d *jx.Decoder) (err error) {", name, e.Type(t))
		e.readInline(gen.Deref("v"), t, false)
		e.Line("return err\n}\n")
	})
	e.Line("%s", helpers)
	return job.Save("marshal.go", e.File)
}

// methods names those of the Writer and the Decoder for each scalar.
var methods = map[schema.Kind]string{
	schema.Bool: "Bool", schema.String: "Str", schema.Float32: "Float32", schema.Float64: "Float64",
	schema.Int: "Int", schema.Int8: "Int8", schema.Int16: "Int16", schema.Int32: "Int32", schema.Int64: "Int64",
	schema.Uint: "UInt", schema.Uint8: "UInt8", schema.Uint16: "UInt16", schema.Uint32: "UInt32", schema.Uint64: "UInt64",
}

// primitive returns the method for a scalar, and the Go type that it takes.
func primitive(t *schema.Type) (method, goType string) {
	kind := t.Kind
	if kind == schema.Uintptr {
		kind = schema.Uint64
	}
	return methods[kind], string(kind)
}

// isTime reports whether t is written as time.Time is: it is that type, or one defined from it with no methods.
func isTime(t *schema.Type) bool {
	return t.Kind == schema.Time && (t.PkgPath == "time" || !jsontwin.MarshalsItself(t))
}
