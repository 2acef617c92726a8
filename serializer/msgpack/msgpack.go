// Package msgpack adapts github.com/vmihailenco/msgpack/v5.
package msgpack

import (
	"bytes"
	"io"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "msgpack",
	Module:        "github.com/vmihailenco/msgpack/v5",
	Format:        "MessagePack",
	Licence:       "BSD-2-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{memory.Kept},
	Causes:        append([]codec.Cause{cause.LocalZone}, cause.MessagePack...),
	Notes: "It writes MessagePack, which most languages read, and uses a type's own binary or text marshaling " +
		"where there is one. It reads msgpack tags, not json tags, unless told to. Times come back in the " +
		"local zone, and an int inside an interface comes back as the smallest type that holds it. " +
		"SetSortMapKeys sorts only maps from string to string, bool or any.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, arrays),
		library.Sorted(sorted),
		setup.Defaults(msgpack.Marshal, msgpack.Unmarshal),
	},
}

const (
	compact    setup.Option = "UseCompactInts (not if the type holds an any, whose integers it would narrow)"
	registered setup.Option = "an extension with coders of ours for each declared type"
	arrays     setup.Option = "UseArrayEncodedStructs"
	sorted     setup.Option = "SetSortMapKeys"
)

var library = setup.Library{
	New:       newCodec,
	Options:   []setup.Option{compact},
	Declared:  registered,
	Permanent: []setup.Option{registered},
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"DecodeMsgpack", "UnmarshalMsgpack", "UnmarshalBinary", "UnmarshalText"}

func newCodec(r setup.Request) (codec.Codec, error) {
	if err := extensions.Add(r.Concrete, register); err != nil {
		return codec.Codec{}, err
	}
	compacts := r.Has(compact) && !r.Holds(limit.IsAny)
	newEncoder := func(w io.Writer) *msgpack.Encoder {
		enc := msgpack.NewEncoder(w)
		enc.UseCompactInts(compacts)
		enc.UseArrayEncodedStructs(r.Has(arrays))
		return enc.SetSortMapKeys(r.Has(sorted))
	}
	var kept bytes.Buffer
	var input bytes.Reader
	enc, dec := newEncoder(&kept), msgpack.NewDecoder(&input)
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
			NewEncoder: func(w io.Writer) func(any) error { return newEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return msgpack.NewDecoder(r).Decode },
		},
	}
	return limit.Try(c, r.Type, r.Concrete, limit.CommonOrUintptr, hooks...)
}
