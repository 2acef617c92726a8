// Package msgpack adapts github.com/vmihailenco/msgpack/v5.
package msgpack

import (
	"bytes"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "msgpack",
	Module:        "github.com/vmihailenco/msgpack/v5",
	Format:        "MessagePack",
	Licence:       "BSD-2-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{"UseCompactInts"},
	Notes: "It writes MessagePack, which most languages read, and uses a type's own binary or text marshaling " +
		"where there is one. It reads msgpack tags, not json tags, unless told to. Times come back in the " +
		"local zone, and integers inside an interface come back as the smallest type that holds them.",
	Variants: []codec.Variant{
		{Reuse: true, New: newMap},
		{
			Modes:    []string{"array"},
			Settings: []string{"UseArrayEncodedStructs"},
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
	enc := msgpack.NewEncoder(&kept)
	enc.UseCompactInts(true)
	enc.UseArrayEncodedStructs(asArray)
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
	}, limit.Refuse(t, unsupported, "DecodeMsgpack", "UnmarshalMsgpack", "UnmarshalBinary", "UnmarshalText")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Uintptr {
		return limit.Unknown(t)
	}
	return limit.Common(t)
}
