// Package skycoin adapts github.com/skycoin/skycoin/src/cipher/encoder.
package skycoin

import (
	"reflect"

	"github.com/skycoin/skycoin/src/cipher/encoder"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "skycoin",
	Module:   "github.com/skycoin/skycoin",
	Format:   "Skycoin",
	Licence:  "NOASSERTION",
	Features: []string{"reflect", "binary", "raw"},
	Causes:   cause.Lengths("Skycoin's format"),
	Notes: "Skycoin's encoder writes fields in order at fixed widths, which suits data that is hashed or signed; " +
		"it is a Go format with no schema for others to read it by. It has no int, pointers or interfaces, " +
		"and silently drops times and other hidden state. The module has no licence file: the encoder's " +
		"source carries the Go Authors' BSD-style header.",
	Variants: []codec.Variant{{New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	c := codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return encoder.Serialize(v), nil },
		Decode: encoder.DeserializeRaw,
	}
	return limit.Try(c, t, nil, unsupported)
}

func unsupported(t *schema.Type) string {
	switch t.Kind {
	case schema.Int, schema.Uint, schema.Uintptr:
		return "it needs an integer of fixed width, such as int64, instead of " + t.Display
	case schema.Pointer, schema.Interface, schema.Other:
		return limit.Unknown(t)
	}
	return ""
}
