// Package ugorjimsgpack adapts the MessagePack format of github.com/ugorji/go/codec.
package ugorjimsgpack

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "ugorji-msgpack",
	Module:        ugorji.Module,
	Format:        "MessagePack",
	Licence:       ugorji.Licence,
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{memory.Kept, ugorji.Renewed},
	Causes:        cause.MessagePack,
	Notes: "It writes MessagePack, which most languages read, through the same API as the library's other " +
		"formats. Set WriteExt, or it follows the old specification, which cannot tell strings from bytes. " +
		"Times lose their zone, and with MapType set, a map inside an interface must have string keys. " +
		"serbench holds the library at v1.2.14, the last release that codecgen works with.",
	Variants: ugorji.Variants(ugorji.Msgpack, "unsafeunm"),
}
