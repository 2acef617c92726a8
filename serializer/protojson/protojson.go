// Package protojson adapts google.golang.org/protobuf/encoding/protojson.
// Its code is generated with that of package protobuf, whose types it shares.
package protojson

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

const discardUnknown = "UnmarshalOptions.DiscardUnknown"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "protojson",
	Module:        "google.golang.org/protobuf",
	Format:        "ProtoJSON",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "text"},
	Settings:      []string{discardUnknown},
	Causes:        protoc.Causes,
	Notes: "The JSON form of protobuf messages, as gRPC gateways and Connect serve it, by reflection on the generated types. " +
		"It is not the JSON of encoding/json: names are in lowerCamelCase, 64-bit integers are strings, and zero fields are left out. " +
		"Its spacing changes from build to build on purpose, so never hash or compare its bytes. " +
		"The plain Unmarshal rejects a field that it does not know.",
	Variants: []codec.Variant{
		{Options: []codec.Option{{Name: discardUnknown}}, Reuse: true, Native: true},
		{Modes: []string{results.ModeDefaults}},
	},
}
