// Package goavro adapts github.com/linkedin/goavro.
package goavro

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/avro"
)

var (
	limit  = codec.Option{Name: "MaxBlockCount = " + avro.MaxElements}
	copies = codec.Option{Name: "decoding from a copy of the input"}
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "goavro",
	Module:        "github.com/linkedin/goavro/v2",
	Format:        "Avro",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint"},
	Settings:      slices.Concat(avro.Settings, []string{limit.Name}),
	Causes:        avro.Causes,
	Notes: "Avro on map[string]any, which suits a program that learns its schemas at run time; with structs you write " +
		"the conversion yourself, as serbench's generator does here. Other languages read it, given the schema that it was written with. " +
		"Decoded bytes point into the input, and by default a damaged count can make it allocate gigabytes, so lower MaxBlockCount. " +
		"Its only API for writers and readers is the container file, which is another format and is not measured.",
	Variants: avro.Variants(
		codec.Variant{
			Settings: []string{"decodes from a copy of the input if the result would point into it"},
			Options:  []codec.Option{limit, copies}, Reuse: true, Native: true,
		},
		codec.Variant{Modes: []string{results.ModeUnsafe}, Options: []codec.Option{limit}, Reuse: true, Native: true},
		codec.Variant{Modes: []string{results.ModeDefaults}},
	),
}

// Backends generate its code.
var Backends = avro.Library{
	Name:     "goavro",
	Generate: generate,
	Adapters: []gen.Adapter{
		adapter("", "{{.Name}}HoldsBytes", "{{.Name}}NativeHoldsBytes"),
		adapter(results.ModeUnsafe, "false", "false"),
		{
			Variant: results.ModeDefaults,
			Setup:   setup,
			Encode:  "return c.marshal({{.Name}}ToNative(m))",
			Decode:  decode("c.unmarshal(data)"),
		},
	},
}.Backends()

const setup = "c := newCoder({{.Name}}Schema)"

func decode(call string) string {
	return "record, err := " + call + `
if err == nil {
	err = {{.Name}}FromNative(m, record)
}`
}

// adapter takes the conditions for decoding from a copy, without and with the mode native.
// Package gen declares maxKept, the limit on what any converter keeps.
func adapter(mode, copies, nativeCopies string) gen.Adapter {
	return gen.Adapter{
		Variant: mode,
		Setup:   setup,
		Encode: `
record, err := refill{{.Name}}(c.last, m)
if err != nil {
	return nil, err
}
message, err := c.encode(buf, record)
c.last = record
if buf == nil || len(message) > maxKept {
	c.last = nil
}
return message, err`,
		Decode: decode("c.decode(data, " + copies + ")"),
		Fields: "Native: native(c, {{.Name}}ToNative, {{.Name}}FromNative, " + nativeCopies + "),",
	}
}
