// Package ugorjicbor adapts the CBOR format of github.com/ugorji/go/codec.
package ugorjicbor

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/memory"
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
	Settings:      []string{memory.Kept},
	Causes: append([]codec.Cause{
		cause.Library(codec.TimeZone, "it turns every time that it reads into UTC"),
		cause.Library(codec.TimePrecision, "it rounds every time that it reads to microseconds"),
	}, cause.CBOR...),
	Notes: "It writes CBOR (RFC 8949), which most languages read, through the same API as the library's other " +
		"formats. Times come back in UTC and rounded to microseconds, whichever time format is chosen. With " +
		"MapType set, a map inside an interface must have string keys. " +
		"serbench holds the library at v1.2.14, the last release that codecgen works with.",
	Variants: ugorji.Variants(ugorji.CBOR, "unsafeunm"),
}
