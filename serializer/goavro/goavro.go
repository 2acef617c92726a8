// Package goavro adapts github.com/linkedin/goavro.
package goavro

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/avro"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "goavro",
	Module:        "github.com/linkedin/goavro/v2",
	Format:        "Avro",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "schema", "binary", "varint", "int"},
	Settings:      slices.Concat(avro.Settings, []string{"MaxBlockCount is 1,048,576"}),
	Notes: "Avro on map[string]any, which suits a program that learns its schemas at run time; with structs, you write " +
		"the conversion yourself. Other languages read it, given the schema that it was written with. Decoded bytes point " +
		"into the input, and by default a damaged count can make it allocate gigabytes, so lower MaxBlockCount. " +
		"Its only API for writers and readers is the container file, which is another format and is not measured.",
	Variants: []codec.Variant{
		{Settings: []string{"decodes from a copy of the input if the result would point into it"}, Reuse: true, Native: true},
		{Modes: []string{"unsafe"}, Reuse: true, Native: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "goavro",
	Unions:   true,
	Dialect:  avro.Dialect,
	Generate: generate,
	Adapters: []gen.Adapter{
		adapter("goavro", "{{.Name}}HoldsBytes", "{{.Name}}NativeHoldsBytes"),
		adapter("goavro+unsafe", "false", "false"),
	},
}}

// adapter takes the conditions for decoding from a copy, without and with the mode native.
// Package gen declares maxKept, the limit on what any converter keeps.
func adapter(variant, copies, nativeCopies string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup:   `c := newCoder({{.Name}}Schema)`,
		Encode: `
record, err := refill{{.Name}}(c.last, m)
if err != nil {
	return nil, err
}
message, err := c.encode(buf, record)
if c.last = record; len(message) > maxKept {
	c.last = nil
}
return message, err`,
		Decode: `
record, err := c.decode(data, ` + copies + `)
if err == nil {
	err = {{.Name}}FromNative(m, record)
}`,
		Fields: `
Native: &codec.Native{
	New:  func() any { return new(map[string]any) },
	From: func(m, v any) (err error) {
		*m.(*map[string]any), err = {{.Name}}ToNative(v.(*{{.Type}}))
		return err
	},
	To:     func(m, v any) error { return {{.Name}}FromNative(v.(*{{.Type}}), *m.(*map[string]any)) },
	Encode: func(buf []byte, m any) ([]byte, error) { return c.encode(buf, *m.(*map[string]any)) },
	Decode: func(data []byte, m any) (err error) {
		*m.(*map[string]any), err = c.decode(data, ` + nativeCopies + `)
		return err
	},
},`,
	}
}

const coder = `
// A coder encodes and decodes the records of one schema.
type coder struct {
	codec   *goavro.Codec
	scratch []byte
	last    map[string]any // the record last encoded, to fill again
}

func newCoder(schema string) *coder {
	// The library allocates for a block's count before it reads the block.
	goavro.MaxBlockCount = 1 << 20
	codec, err := goavro.NewCodec(schema)
	if err != nil {
		panic(err)
	}
	return &coder{codec: codec}
}

// encode appends to buf. Given none, it allocates once and does not grow a buffer from nothing.
func (c *coder) encode(buf []byte, record map[string]any) (_ []byte, err error) {
	if buf != nil {
		return c.codec.BinaryFromNative(buf, record)
	}
	c.scratch, err = c.codec.BinaryFromNative(c.scratch[:0], record)
	fresh := make([]byte, len(c.scratch))
	copy(fresh, c.scratch)
	return fresh, err
}

func (c *coder) decode(data []byte, fromCopy bool) (map[string]any, error) {
	if fromCopy {
		data = bytes.Clone(data)
	}
	native, _, err := c.codec.NativeFromBinary(data)
	if err != nil {
		return nil, err
	}
	return native.(map[string]any), nil
}`

func generate(job *gen.Job) error {
	if err := avro.WriteSchemas(job); err != nil {
		return err
	}
	f := job.NewFile("github.com/linkedin/goavro/v2")
	f.Line("%s\n\n// These say whether a decoded value, or its native form, would point into the input.\nconst (", coder)
	for _, root := range job.Roots {
		value, native := holdsBytes(root.Type)
		f.Line("%[1]sHoldsBytes, %[1]sNativeHoldsBytes = %[2]t, %[3]t", root.Name, value, native)
	}
	f.Line(")")
	if err := job.Save("coder.go", f); err != nil {
		return err
	}
	return writeConverters(job)
}
