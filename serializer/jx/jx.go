// Package jx adapts github.com/go-faster/jx.
package jx

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "jx",
	Module: "github.com/go-faster/jx",
	Format: "JSON",
}

// Backends generate its code.
var Backends []gen.Backend
