// Package twmbavro adapts github.com/twmb/avro.
package twmbavro

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/avro"
)

const module = "github.com/twmb/avro"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "twmb-avro",
	Module:        module,
	Format:        "Avro",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      avro.TwinFeatures,
	Settings: slices.Concat(avro.Settings, []string{
		"AppendEncode writes into a kept buffer",
		"TaggedUnions and TagLogicalTypes, for a type that has an interface",
	}),
	Causes: avro.Causes,
	Notes: "Avro on your own tagged structs, which bounds each count by the length of the input and so has no limits to set. " +
		"The library needs no generated code, but this row runs converters for the times, uint64s, maps and interfaces that the schema holds in another form. " +
		"What a union of several types holds is decoded only into maps and lists, and nothing may lie deeper than 1,000 levels. " +
		"Decode returns the bytes after a message and no error for them, and SchemaFor would keep only a time's milliseconds.",
	Variants: avro.Variants(
		codec.Variant{Reuse: true},
		codec.Variant{Modes: []string{results.ModeUnsafe}, Settings: []string{"AliasInput"}, Reuse: true},
	),
}
