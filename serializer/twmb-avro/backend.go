package twmbavro

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/avro"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// Backends generate its code.
var Backends = avro.Library{
	Name:     "twmb-avro",
	Imports:  []string{module},
	Unions:   unions,
	Generate: generate,
	Adapters: []gen.Adapter{adapter("", ""), adapter(results.ModeUnsafe, ", avro.AliasInput()")},
}.Backends()

func adapter(mode, options string) gen.Adapter {
	return gen.Adapter{
		Variant: mode,
		Setup:   "c := newCoder({{.Name}}Schema, unionIn{{.Name}}" + options + ")",
		Encode:  "return c.encode(buf, m)",
		Decode:  "_, err := c.schema.Decode(data, m, c.options...)",
	}
}

// The library knows a scalar's case by its Go type, and would try each case in turn for anything without a tag.
var unions = &gen.Unions{
	Set: func(c gen.Case, value string) string {
		if c.Wire.Record != nil {
			value = gen.Addr(value) // for the library's fast path
		}
		if !c.Wire.Kind.IsScalar() {
			value = fmt.Sprintf("map[string]any{%q: %s}", avro.TypeName(c.Wire), value)
		}
		return "dst." + gen.UnionField + " = " + value
	},
	Read: func(union *gen.Record) string {
		return "if err := " + avro.ReadUnion(union, "dst", "src."+gen.UnionField) + "; err != nil {\nreturn err\n}"
	},
}

const coder = `// A coder encodes and decodes the values of one schema.
type coder struct {
	schema  *avro.Schema
	options []avro.Opt // for decoding
	scratch []byte
}

// newCoder is not inlined, which would compile it again for each type.
//
//go:noinline
func newCoder(schema string, hasUnion bool, options ...avro.Opt) *coder {
	if hasUnion {
		options = append(options, avro.TaggedUnions(), avro.TagLogicalTypes())
	}
	return &coder{schema: avro.MustParse(schema), options: options}
}

// encode appends to buf. Given none, it allocates once and does not grow a buffer from nothing.
func (c *coder) encode(buf []byte, m any) (_ []byte, err error) {
	if buf != nil {
		return c.schema.AppendEncode(buf, m)
	}
	c.scratch, err = c.schema.AppendEncode(c.scratch[:0], m)
	fresh := make([]byte, len(c.scratch))
	copy(fresh, c.scratch)
	return fresh, err
}
`

func generate(job *gen.Job) error {
	f := job.NewFile(module)
	f.Line("%s\n// These say which types have a union of several cases.\nconst (", coder)
	for _, root := range job.Roots {
		f.Line("unionIn%s = %t", root.Name, root.Find(unionName) != "")
	}
	f.Line(")\n")
	if slices.ContainsFunc(job.Records, idl.IsUnion) {
		avro.WriteFromNative(f, job.Layout)
	}
	if err := job.Save("coder.go", f); err != nil {
		return err
	}
	for w := range job.Wires() {
		if w.Kind == schema.Uint64 { // the library takes only bytes for a fixed
			w.Kind = gen.BigEndian
		}
	}
	return avro.WriteTwins(job)
}

func unionName(w *gen.Wire) string {
	if w.Record != nil && idl.IsUnion(w.Record) {
		return w.Record.Name
	}
	return ""
}
