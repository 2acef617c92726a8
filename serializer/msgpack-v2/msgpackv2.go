// Package msgpackv2 adapts gopkg.in/vmihailenco/msgpack.v2.
package msgpackv2

import (
	"bytes"
	"cmp"
	"io"
	"reflect"

	"gopkg.in/vmihailenco/msgpack.v2"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/declared"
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
	Settings:      []string{"each declared type is an extension"},
	Notes: "This is an old version of the msgpack library, for programs that still depend on it. Other " +
		"languages read its MessagePack, but see a time as a pair of numbers rather than as a timestamp. It " +
		"ignores MarshalBinary and MarshalText, so a type with hidden state silently comes back empty.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: asMap.newCodec, NewRegistered: asMap.newRegistered},
		{
			Modes:         []string{"array"},
			Settings:      []string{"StructAsArray"},
			Reuse:         true,
			Stream:        true,
			New:           asArray.newCodec,
			NewRegistered: asArray.newRegistered,
		},
	},
}

// A layout is a way to write structs.
type layout bool

const asMap, asArray layout = false, true

func (l layout) newCodec(t reflect.Type) (codec.Codec, error) { return l.newRegistered(t, nil) }

func (l layout) newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	if err := refuse(t, concrete); err != nil {
		return codec.Codec{}, err
	}
	var kept bytes.Buffer
	var input bytes.Reader
	enc := msgpack.NewEncoder(&kept).StructAsArray(l == asArray)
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
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error {
				enc := msgpack.NewEncoder(w).StructAsArray(l == asArray)
				return func(v any) error { return enc.Encode(v) }
			},
			NewDecoder: func(r io.Reader) func(any) error {
				dec := msgpack.NewDecoder(r)
				return func(v any) error { return dec.Decode(v) }
			},
		},
	}, extensions.Add(concrete, register)
}

var extensions declared.Extensions

func register(id int8, t reflect.Type) { msgpack.RegisterExt(id, reflect.Zero(t).Interface()) }

func refuse(rt reflect.Type, concrete []reflect.Type) error {
	reasons := map[string]string{}
	for _, iface := range limit.Interfaces(rt, concrete) {
		for _, t := range concrete {
			if t.Implements(iface) && !declared.Base(t).Implements(iface) {
				reasons[t.String()] = "an extension always comes back as a value"
			}
		}
	}
	needsPointer := func(held *schema.Type) string { return reasons[held.Display] }
	return limit.RefuseDeclared(rt, concrete, func(t *schema.Type) string {
		return cmp.Or(limit.CommonOrUintptr(t), limit.Cases(t, needsPointer))
	}, "DecodeMsgpack", "UnmarshalMsgpack")
}
