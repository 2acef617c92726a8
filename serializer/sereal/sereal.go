// Package sereal adapts github.com/Sereal/Sereal/Go/sereal.
package sereal

import (
	"reflect"

	"github.com/Sereal/Sereal/Go/sereal"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "sereal",
	Module:        "github.com/Sereal/Sereal/Go/sereal",
	Format:        "Sereal",
	Licence:       "BSD-2-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{"protocol version 3", "DisableDedup"},
	Notes: "Sereal comes from Perl and suits exchanging data with Perl programs; a few other languages read it " +
		"too. It writes each struct's type name and field names. The order of fields changes from call to " +
		"call, so equal values do not give equal bytes.",
	Variants: []codec.Variant{{New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	enc, dec := sereal.NewEncoderV3(), sereal.NewDecoder()
	enc.DisableDedup = true
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return enc.Marshal(v) },
		Decode: dec.Unmarshal,
	}, limit.Refuse(t, limit.Common, "UnmarshalBinary")
}
