// Package mongobson adapts the bson package of go.mongodb.org/mongo-driver/v2.
package mongobson

import (
	"bufio"
	"bytes"
	"cmp"
	"reflect"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "mongo-bson",
	Module:        "go.mongodb.org/mongo-driver/v2",
	Format:        "BSON",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw", "int"},
	Settings: []string{
		"a root that is not a struct or a map is wrapped in a document",
		"DefaultDocumentMap if the type holds an interface",
	},
	Notes: "The official MongoDB driver's BSON suits data bound for that database, and its drivers in other " +
		"languages read it. Times are cut to milliseconds, and a uint64 above the largest int64 is an error. " +
		"Without a registered codec, a type with hidden state, such as a decimal, silently comes back empty.",
	Variants: []codec.Variant{{Reuse: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	enc := bson.NewEncoder(bson.NewDocumentWriter(&kept))
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			if err := enc.Encode(v); err != nil {
				enc.Reset(bson.NewDocumentWriter(&kept)) // the old one is stuck inside a document
				return nil, err
			}
			return memory.Result(buf, kept.Bytes()), nil
		},
		Decode: bson.Unmarshal,
	}
	if limit.Holds(t, limit.IsInterface) {
		c.Decode = newMapDecoder()
	}
	return twin.Wrap(c, t, schema.Struct, schema.Map), limit.Refuse(t, unsupported, "UnmarshalBSON", "UnmarshalBSONValue")
}

// newMapDecoder gives a map back for a map inside an interface, where
// Unmarshal, which takes no options, gives a list of pairs.
func newMapDecoder() func([]byte, any) error {
	var input bytes.Reader
	buffered := bufio.NewReader(&input) // or each document reader makes its own
	dec := bson.NewDecoder(nil)
	dec.DefaultDocumentMap()
	return func(data []byte, v any) error {
		input.Reset(data)
		buffered.Reset(&input)
		dec.Reset(bson.NewDocumentReader(buffered))
		return dec.Decode(v)
	}
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Uintptr {
		return limit.Unknown(t)
	}
	return cmp.Or(limit.Common(t), limit.TextKeys(t))
}
