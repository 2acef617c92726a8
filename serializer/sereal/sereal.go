// Package sereal adapts github.com/Sereal/Sereal/Go/sereal.
package sereal

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/Sereal/Sereal/Go/sereal"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "sereal",
	Module:        "github.com/Sereal/Sereal/Go/sereal",
	Format:        "Sereal",
	Licence:       "BSD-2-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{"a kept Encoder and Decoder", "ExpectedSize is the length of the last message"},
	Causes: []codec.Cause{
		cause.BinaryZone,
		{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "Sereal has one type each for integers, lists and maps"},
	},
	Notes: "Sereal comes from Perl and suits exchanging data with Perl programs; a few other languages read it " +
		"too. It writes each struct's type name and field names, and later refers back to them. The order of fields changes from call to " +
		"call, so equal values do not give equal bytes, and no option sorts them. " +
		"Map keys must be plain strings, and pointers to strings or numbers do not decode.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{}),
		setup.Annotate(setup.Defaults(sereal.Marshal, sereal.Unmarshal), func(c *codec.Codec, t reflect.Type) { c.GoOnly = goOnly(t, nil) }),
	},
}

var library = setup.Library{New: newCodec, Declared: "Decoder.RegisterName of each declared type that has UnmarshalBinary"}

func newCodec(r setup.Request) (codec.Codec, error) {
	enc, dec := sereal.NewEncoderV3(), sereal.NewDecoder()
	for _, held := range declared.Named(r.Concrete) {
		if base := declared.Base(held); limit.HasHook(base, "UnmarshalBinary") {
			dec.RegisterName(base.PkgPath()+"."+base.Name(), reflect.New(base).Interface())
		}
	}
	c := codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			message, err := enc.Marshal(v)
			enc.ExpectedSize = uint(len(message)) // or each message grows from nothing
			return message, err
		},
		Decode: dec.Unmarshal,
		GoOnly: goOnly(r.Type, r.Concrete),
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported, "UnmarshalBinary")
}

func goOnly(t reflect.Type, concrete []reflect.Type) string {
	if limit.Holds(t, limit.IsTime, concrete...) {
		return "it writes a time as the bytes of Go's Time.MarshalBinary"
	}
	return ""
}

func unsupported(t *schema.Type) string {
	switch {
	case t.Kind.IsUnsigned() && t.Name != "":
		return "it cannot encode a named unsigned integer such as " + t.Display
	case t.Kind == schema.Pointer && (t.Elem.Kind.IsScalar() || t.Elem.Kind == schema.Slice || t.Elem.Kind == schema.Array):
		return "it cannot decode into a pointer to " + t.Elem.Display
	case t.Kind == schema.Map && (t.Key.Kind != schema.String || t.Key.Name != ""):
		return "a map key must be a plain string, not " + t.Key.Display
	}
	return cmp.Or(limit.CommonOrUintptr(t), limit.Cases(t, unregistrable))
}

func unregistrable(t *schema.Type) string {
	if slices.Contains(limit.Base(t).Forms, schema.Binary) {
		return ""
	}
	return "it registers only types that have MarshalBinary"
}
