// Package sereal adapts github.com/Sereal/Sereal/Go/sereal.
package sereal

import (
	"reflect"

	"github.com/Sereal/Sereal/Go/sereal"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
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
		"call, so equal values do not give equal bytes. " +
		"Map keys must be plain strings, and pointers to strings or numbers do not decode.",
	Variants: []codec.Variant{{New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	enc, dec := sereal.NewEncoderV3(), sereal.NewDecoder()
	enc.DisableDedup = true
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return enc.Marshal(v) },
		Decode: dec.Unmarshal,
	}, limit.Refuse(t, unsupported, "UnmarshalBinary")
}

func unsupported(t *schema.Type) string {
	switch {
	case t.Kind == schema.Uintptr:
		return limit.Unknown(t)
	case t.Kind.IsUnsigned() && t.Name != "":
		return "it cannot encode a named unsigned integer such as " + t.Display
	case t.Kind == schema.Pointer && (t.Elem.Kind.IsScalar() || t.Elem.Kind == schema.Slice || t.Elem.Kind == schema.Array):
		return "it cannot decode into a pointer to " + t.Elem.Display
	case t.Kind == schema.Map && (t.Key.Kind != schema.String || t.Key.Name != ""):
		return "a map key must be a plain string, not " + t.Key.Display
	}
	return limit.Common(t)
}
