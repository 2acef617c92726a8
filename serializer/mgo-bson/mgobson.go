// Package mgobson adapts gopkg.in/mgo.v2/bson.
package mgobson

import (
	"gopkg.in/mgo.v2/bson"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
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
	Causes:        append([]codec.Cause{cause.LocalZone, cause.Library(codec.DynamicType, "a map inside an interface comes back as bson.M")}, cause.BSON...),
	Notes: "This is the BSON of mgo, a MongoDB driver that is no longer maintained; other languages read the " +
		"format. Times are cut to milliseconds, and map keys must be strings, which no option sorts. It silently skips " +
		"a value that does not fit its field. Decoded byte slices point into the input, so the base row " +
		"decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{}, memory.Copied),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}}),
		setup.Defaults(bson.Marshal, bson.Unmarshal),
	},
}

const wrapped setup.Option = "a document around a root that is no struct or map"

var library = setup.Library{New: newCodec, Options: []setup.Option{wrapped}}

func newCodec(r setup.Request) (codec.Codec, error) {
	c := codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return bson.Marshal(v) },
		Decode: memory.Owning(r, bson.Unmarshal, memory.MayHoldBytes),
	}
	if r.Has(wrapped) {
		c = twin.Wrap(c, r.Type, schema.Struct, schema.Map)
	}
	return limit.Try(c, r.Type, nil, unsupported, "SetBSON")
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
