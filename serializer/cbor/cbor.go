// Package cbor adapts github.com/fxamacker/cbor/v2.
package cbor

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "cbor",
	Module:        "github.com/fxamacker/cbor/v2",
	Format:        "CBOR",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings: []string{
		"times as tagged RFC 3339 text with nanoseconds, instead of whole seconds",
		"TextMarshaler is used for types that have no binary form",
		"limits on depth, elements and map pairs at their maximum",
		"each declared type has a tag",
	},
	Notes: "It follows RFC 8949 closely and is written with untrusted input in mind; most languages read CBOR. " +
		"Its defaults cut times to whole seconds and stop at depth 32 or 131,072 elements, so set those " +
		"options. It rejects strings that are not UTF-8 when decoding, and maps inside an interface come back " +
		"as map[any]any. On a reader, it checks a long message again after every read.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: newCodec, NewRegistered: newRegistered},
		{
			Modes:         []string{"array"},
			Settings:      []string{`every struct has the tag cbor:",toarray"`},
			Reuse:         true,
			Stream:        true,
			New:           func(t reflect.Type) (codec.Codec, error) { return newArray(t, nil) },
			NewRegistered: newArray,
		},
	},
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"UnmarshalCBOR", "UnmarshalBinary", "UnmarshalText"}

func newCodec(t reflect.Type) (codec.Codec, error) { return newRegistered(t, nil) }

func newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	tags, err := tagsFor(concrete)
	if err != nil {
		return codec.Codec{}, err
	}
	enc, encErr := cbor.EncOptions{
		Time:          cbor.TimeRFC3339Nano,
		TimeTag:       cbor.EncTagRequired,
		TextMarshaler: cbor.TextMarshalerTextString,
	}.UserBufferEncModeWithTags(tags)
	dec, decErr := cbor.DecOptions{
		MaxNestedLevels:  math.MaxUint16,
		MaxArrayElements: math.MaxInt32,
		MaxMapPairs:      math.MaxInt32,
		TextUnmarshaler:  cbor.TextUnmarshalerTextString,
	}.DecModeWithTags(tags)
	if err := cmp.Or(encErr, decErr, limit.RefuseDeclared(t, concrete, limit.CommonOrUintptr, hooks...)); err != nil {
		return codec.Codec{}, err
	}
	var kept bytes.Buffer
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return enc.Marshal(v)
			}
			kept.Reset()
			err := enc.MarshalToBuffer(v, &kept)
			return kept.Bytes(), err
		},
		Decode: dec.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return enc.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return dec.NewDecoder(r).Decode },
		},
	}, nil
}

func tagsFor(concrete []reflect.Type) (cbor.TagSet, error) {
	tags := cbor.NewTagSet()
	required := cbor.TagOptions{EncTag: cbor.EncTagRequired, DecTag: cbor.DecTagRequired}
	for i, t := range declared.Named(concrete) {
		if err := tags.Add(required, t, uint64(declared.FirstCBORTag+i)); err != nil {
			return nil, err
		}
	}
	return tags, nil
}
