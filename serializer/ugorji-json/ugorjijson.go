// Package ugorjijson adapts the JSON format of github.com/ugorji/go/codec.
package ugorjijson

import (
	"github.com/serbench/serbench/codec"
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
	Settings:      []string{"MapKeyAsString, without which maps with number keys are not JSON", ugorji.DepthSetting},
	Notes: "It suits a program that offers JSON beside the library's binary formats through one API and one set " +
		"of tags. Every language reads the result. It is not a copy of encoding/json: byte arrays are base64, " +
		"and NaN and infinities are silently written as null. Code from codecgen decodes byte arrays as zeros.",
	Variants: ugorji.Variants(ugorji.JSON, "unsafestr", "unsafeunm"),
}
