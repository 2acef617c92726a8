// Package gotiny adapts github.com/niubaoshu/gotiny.
package gotiny

import (
	"reflect"
	"slices"

	"github.com/niubaoshu/gotiny"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "gotiny",
	Module:   "github.com/niubaoshu/gotiny",
	Format:   "gotiny",
	Licence:  "MIT",
	Features: []string{"reflect", "binary", "varint", "int"},
	Notes: "It writes bare values with no names or types, unexported fields included, so it suits only Go " +
		"programs that share the exact type. A time is stored as Unix nanoseconds, which loses its zone and " +
		"corrupts the zero time. It does not check its input, and panics on a damaged message. Decoded byte " +
		"slices point into the input, so the base row decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		{Reuse: true, New: newOwning, NewRegistered: registering(newOwning)},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Reuse: true, New: newCodec, NewRegistered: registering(newCodec)},
	},
}

var newOwning = memory.Owning(newCodec, aliases)

func registering(newCodec func(reflect.Type) (codec.Codec, error)) func(reflect.Type, []reflect.Type) (codec.Codec, error) {
	return func(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
		if err := limit.RefuseDeclared(t, concrete, unsupported, hooks...); err != nil {
			return codec.Codec{}, err
		}
		for _, held := range concrete {
			register(held)
		}
		return newCodec(t)
	}
}

// register has no way to ask whether t is known already, which makes the library panic.
func register(t reflect.Type) {
	defer func() { _ = recover() }()
	gotiny.RegisterName(gotiny.GetNameByType(t), t)
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"GotinyDecode", "UnmarshalBinary", "GobDecode"}

func newCodec(t reflect.Type) (codec.Codec, error) {
	if err := limit.Refuse(t, unsupported, hooks...); err != nil {
		return codec.Codec{}, err
	}
	enc, dec := gotiny.NewEncoderWithType(t), gotiny.NewDecoderWithType(t)
	var midway bool // a panic leaves the decoder in the middle of a message
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) { return memory.Result(buf, enc.Encode(v)), nil },
		Decode: func(data []byte, v any) error {
			if midway {
				dec = gotiny.NewDecoderWithType(t)
			}
			midway = true
			dec.Decode(data, v)
			midway = false
			return nil
		},
	}, nil
}

// aliases counts unexported fields too: the library carries them, and the model does not show their types.
func aliases(t *schema.Type) bool {
	if t.Kind == schema.Opaque {
		return !slices.Contains(t.Forms, schema.Binary) && !slices.Contains(t.Forms, schema.Gob)
	}
	return memory.MayHoldBytes(t) || len(t.Omitted) > 0
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Other && !limit.IsComplex(t) {
		return limit.Unknown(t)
	}
	return ""
}
