// Package ugorjibinc adapts the Binc format of github.com/ugorji/go/codec.
package ugorjibinc

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "ugorji-binc",
	Module:   ugorji.Module,
	Format:   "Binc",
	Licence:  ugorji.Licence,
	Features: []string{"reflect", "binary", "varint", "int"},
	Settings: []string{ugorji.DepthSetting},
	Notes: "Binc is the library author's own format, similar to MessagePack, with a time type that keeps the " +
		"zone's offset. It has no maintained reader in other languages, so it suits only Go on both sides. " +
		"Maps inside an interface come back as map[any]any.",
	Variants: ugorji.Variants(ugorji.Binc, "unsafeunm"),
}
