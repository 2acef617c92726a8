// Package iskorotkovavro adapts github.com/iskorotkov/avro/v2.
package iskorotkovavro

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "iskorotkov-avro",
	Module: "github.com/iskorotkov/avro/v2",
	Format: "Avro",
}

// Backends generate its code.
var Backends []gen.Backend
