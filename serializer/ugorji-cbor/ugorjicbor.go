// Package ugorjicbor adapts the CBOR format of github.com/ugorji/go/codec.
package ugorjicbor

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "ugorji-cbor",
	Module:        ugorji.Module,
	Format:        "CBOR",
	Licence:       ugorji.Licence,
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{ugorji.DepthSetting},
	Notes: "It writes CBOR (RFC 8949), which most languages read, through the same API as the library's other " +
		"formats. Times come back in UTC and rounded to microseconds, whichever time format is chosen. Maps " +
		"inside an interface come back as map[any]any.",
	Variants: ugorji.Variants(ugorji.CBOR, "unsafeunm"),
}
