// Package protojson adapts google.golang.org/protobuf.
package protojson

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "protojson",
	Module: "google.golang.org/protobuf",
	Format: "ProtoJSON",
}

// Backends generate its code.
var Backends []gen.Backend
