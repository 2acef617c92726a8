// Package mgobson adapts gopkg.in/mgo.v2/bson.
package mgobson

import (
	"reflect"

	"gopkg.in/mgo.v2/bson"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "mgo-bson",
	Module:        "gopkg.in/mgo.v2",
	Format:        "BSON",
	Licence:       "BSD-2-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw", "int"},
	Settings:      []string{"a root that is not a struct or a map is wrapped in a document"},
	Notes: "This is the BSON of mgo, a MongoDB driver that is no longer maintained; other languages read the " +
		"format. Times are cut to milliseconds, and map keys must be strings. It silently skips " +
		"a value that does not fit its field. Decoded byte slices point into the input, so the base row " +
		"decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		{New: memory.Owning(newCodec, memory.MayHoldBytes)},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, New: newCodec},
	},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	c := codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return bson.Marshal(v) },
		Decode: bson.Unmarshal,
	}
	return twin.Wrap(c, t, schema.Struct, schema.Map), limit.Refuse(t, unsupported, "SetBSON")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Map && t.Key.Kind != schema.String {
		return "a map key must be a string, not " + t.Key.Display
	}
	if t.Kind == schema.Pointer && t.Elem.Kind == schema.Array && !t.Elem.IsByteArray() {
		return "it cannot decode into a pointer to an array"
	}
	return limit.Common(t)
}
