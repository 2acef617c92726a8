// Package easyproto adapts github.com/VictoriaMetrics/easyproto.
package easyproto

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "easyproto",
	Module: "github.com/VictoriaMetrics/easyproto",
	Format: "Protocol Buffers",
}

// Backends generate its code.
var Backends []gen.Backend
