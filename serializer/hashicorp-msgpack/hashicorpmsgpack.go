// Package hashicorpmsgpack adapts github.com/hashicorp/go-msgpack/v2.
package hashicorpmsgpack

import (
	"github.com/serbench/serbench/codec"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "hashicorp-msgpack",
	Module: "github.com/hashicorp/go-msgpack/v2",
	Format: "MessagePack",
}
