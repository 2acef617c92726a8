// Package ugorjibinc adapts the Binc format of github.com/ugorji/go/codec.
package ugorjibinc

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "ugorji-binc",
	Module:   ugorji.Module,
	Format:   "Binc",
	Licence:  ugorji.Licence,
	Features: []string{"reflect", "binary", "varint", "int"},
	Settings: []string{memory.Kept, ugorji.Renewed},
	Causes: []codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "Binc's time has the offset, but not the zone's name"},
		{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "Binc records neither the width of an integer nor the type of a list"},
	},
	Notes: "Binc is the library author's own format, similar to MessagePack, with a time type that keeps the " +
		"zone's offset. It has no maintained reader in other languages, so it suits only Go on both sides. " +
		"With MapType set, a map inside an interface must have string keys. " +
		"serbench holds the library at v1.2.14, the last release that codecgen works with.",
	Variants: ugorji.Variants(ugorji.Binc, "unsafeunm"),
}
