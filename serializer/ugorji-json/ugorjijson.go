// Package ugorjijson adapts the JSON format of github.com/ugorji/go/codec.
package ugorjijson

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "ugorji-json",
	Module:        ugorji.Module,
	Format:        "JSON",
	Licence:       ugorji.Licence,
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{memory.Kept, "TermWhitespace on a writer, to keep values apart"},
	Causes:        cause.JSON,
	Notes: "It suits a program that offers JSON beside the library's binary formats through one API and one set " +
		"of tags, and every language reads the result. It is not a copy of encoding/json: byte arrays are base64, " +
		"and NaN and infinities are silently written as null. Code from codecgen decodes byte arrays as zeros. " +
		"serbench holds the library at v1.2.14, the last release that codecgen works with.",
	Variants: ugorji.Variants(ugorji.JSON, "unsafestr", "unsafeunm"),
}
