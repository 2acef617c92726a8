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
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "msgpack-v2",
	Module:        "gopkg.in/vmihailenco/msgpack.v2",
	Format:        "MessagePack",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{memory.Kept},
	Causes:        append([]codec.Cause{cause.LocalZone}, cause.MessagePack...),
	Notes: "This is an old version of the msgpack library, for programs that still depend on it. Other " +
		"languages read its MessagePack, but see a time as a pair of numbers rather than as a timestamp. It " +
		"ignores MarshalBinary and MarshalText, so a type with hidden state silently comes back empty. " +
		"SortMapKeys sorts only maps from string to string or any.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, arrays),
		library.Sorted(sorted),
		setup.Annotate(setup.Defaults(
			func(v any) ([]byte, error) { return msgpack.Marshal(v) },
			func(data []byte, v any) error { return msgpack.Unmarshal(data, v) },
			cause.AnyKeys,
		), func(c *codec.Codec, t reflect.Type) { c.GoOnly = goOnly(t, nil) }),
	},
}

const (
	stringMaps setup.Option = "a DecodeMapFunc of ours, which makes a map[string]any"
	registered setup.Option = "RegisterExt of each declared type"
	arrays     setup.Option = "StructAsArray"
	sorted     setup.Option = "SortMapKeys"
)

var library = setup.Library{
	New:       newCodec,
	Options:   []setup.Option{stringMaps},
	Declared:  registered,
	Permanent: []setup.Option{registered},
}

func newCodec(r setup.Request) (codec.Codec, error) {
	if err := extensions.Add(r.Concrete, register); err != nil {
		return codec.Codec{}, err
	}
	newEncoder := func(w io.Writer) *msgpack.Encoder {
		return msgpack.NewEncoder(w).StructAsArray(r.Has(arrays)).SortMapKeys(r.Has(sorted))
	}
	newDecoder := func(from io.Reader) *msgpack.Decoder {
		dec := msgpack.NewDecoder(from)
		if r.Has(stringMaps) {
			dec.DecodeMapFunc = decodeStringMap
		}
		return dec
	}
	var kept bytes.Buffer
	var input bytes.Reader
	enc, dec := newEncoder(&kept), newDecoder(&input)
	c := codec.Codec{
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
				enc := newEncoder(w)
				return func(v any) error { return enc.Encode(v) }
			},
			NewDecoder: func(r io.Reader) func(any) error {
				dec := newDecoder(r)
				return func(v any) error { return dec.Decode(v) }
			},
		},
		GoOnly: goOnly(r.Type, r.Concrete),
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported(r.Type, r.Concrete), "DecodeMsgpack", "UnmarshalMsgpack")
}

// decodeStringMap reads a map inside an interface.
func decodeStringMap(dec *msgpack.Decoder) (any, error) {
	var m map[string]any
	err := dec.Decode(&m)
	return m, err
}

func goOnly(t reflect.Type, concrete []reflect.Type) string {
	if limit.Holds(t, limit.IsTime, concrete...) {
		return "it writes a time as a pair of numbers, not as MessagePack's timestamp"
	}
	return ""
}

var extensions declared.Extensions

func register(id int8, t reflect.Type) { msgpack.RegisterExt(id, reflect.Zero(t).Interface()) }

func unsupported(rt reflect.Type, concrete []reflect.Type) func(*schema.Type) string {
	reasons := map[string]string{}
	for _, iface := range limit.Interfaces(rt, concrete) {
		for _, t := range concrete {
			if t.Implements(iface) && !declared.Base(t).Implements(iface) {
				reasons[t.String()] = "an extension always comes back as a value"
			}
		}
	}
	needsPointer := func(held *schema.Type) string { return reasons[held.Display] }
	return func(t *schema.Type) string {
		return cmp.Or(limit.CommonOrUintptr(t), limit.Cases(t, needsPointer))
	}
}
