// Package msgpackv2 adapts gopkg.in/vmihailenco/msgpack.v2.
package msgpackv2

import (
	"bytes"
	"reflect"

	"gopkg.in/vmihailenco/msgpack.v2"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "msgpack-v2",
	Module:        "gopkg.in/vmihailenco/msgpack.v2",
	Format:        "MessagePack",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Notes: "This is an old version of the msgpack library, for programs that still depend on it. Other " +
		"languages read its MessagePack, but see a time as a pair of numbers rather than as a timestamp. It " +
		"ignores MarshalBinary and MarshalText, so a type with hidden state silently comes back empty.",
	Variants: []codec.Variant{
		{Reuse: true, New: newMap},
		{
			Modes:    []string{"array"},
			Settings: []string{"StructAsArray"},
			Reuse:    true,
			New:      newArray,
		},
	},
}

func newMap(t reflect.Type) (codec.Codec, error) { return newCodec(t, false) }

func newArray(t reflect.Type) (codec.Codec, error) { return newCodec(t, true) }

func newCodec(t reflect.Type, asArray bool) (codec.Codec, error) {
	var kept bytes.Buffer
	var input bytes.Reader
	enc := msgpack.NewEncoder(&kept).StructAsArray(asArray)
	dec := msgpack.NewDecoder(&input)
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			err := enc.Encode(v)
			return memory.Result(buf, kept.Bytes()), err
		},
		Decode: func(data []byte, v any) error {
			input.Reset(data)
			return dec.Decode(v)
		},
	}, limit.Refuse(t, unsupported, "DecodeMsgpack", "UnmarshalMsgpack")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Uintptr {
		return limit.Unknown(t)
	}
	return limit.Common(t)
}
