// Package msgpack adapts github.com/vmihailenco/msgpack/v5.
package msgpack

import (
	"bytes"
	"io"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/serbench/serbench/codec"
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
	Settings:      []string{"UseCompactInts", "each declared type is an extension"},
	Notes: "It writes MessagePack, which most languages read, and uses a type's own binary or text marshaling " +
		"where there is one. It reads msgpack tags, not json tags, unless told to. Times come back in the " +
		"local zone, and integers inside an interface come back as the smallest type that holds them.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: asMap.newCodec, NewRegistered: asMap.newRegistered},
		{
			Modes:         []string{"array"},
			Settings:      []string{"UseArrayEncodedStructs"},
			Reuse:         true,
			Stream:        true,
			New:           asArray.newCodec,
			NewRegistered: asArray.newRegistered,
		},
	},
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"DecodeMsgpack", "UnmarshalMsgpack", "UnmarshalBinary", "UnmarshalText"}

// A layout is a way to write structs.
type layout bool

const asMap, asArray layout = false, true

func (l layout) newCodec(t reflect.Type) (codec.Codec, error) { return l.newRegistered(t, nil) }

func (l layout) newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	if err := limit.RefuseDeclared(t, concrete, limit.CommonOrUintptr, hooks...); err != nil {
		return codec.Codec{}, err
	}
	var kept bytes.Buffer
	var input bytes.Reader
	enc, dec := l.newEncoder(&kept), msgpack.NewDecoder(&input)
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
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return l.newEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return msgpack.NewDecoder(r).Decode },
		},
	}, extensions.Add(concrete, register)
}

func (l layout) newEncoder(w io.Writer) *msgpack.Encoder {
	enc := msgpack.NewEncoder(w)
	enc.UseCompactInts(true)
	enc.UseArrayEncodedStructs(l == asArray)
	return enc
}
