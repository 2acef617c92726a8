// Package twmbavro adapts github.com/twmb/avro.
package twmbavro

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "twmb-avro",
	Module: "github.com/twmb/avro",
	Format: "Avro",
}

// Backends generate its code.
var Backends []gen.Backend
