// Package gob adapts encoding/gob.
package gob

import (
	"bytes"
	"encoding/gob"
	"io"
	"reflect"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "gob",
	Module:   "encoding/gob",
	Format:   "gob",
	Licence:  "BSD-3-Clause",
	Features: []string{"reflect", "binary", "varint", "int"},
	Settings: []string{
		"a new Encoder and Decoder for each message, except on a stream",
		"[]any, map[string]any, time.Time and any declared types are registered if the type holds an interface",
	},
	Notes: "The standard library's binary format is made for long streams between Go programs; other languages " +
		"have no maintained reader. A message that stands alone repeats the description of its types, so " +
		"small ones are large. Zero values are left out, so a pointer to zero comes back nil. Every type " +
		"stored in an interface must be registered.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec, NewRegistered: newRegistered}},
}

func newCodec(t reflect.Type) (codec.Codec, error) { return newRegistered(t, nil) }

func newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	for _, held := range concrete {
		gob.Register(reflect.Zero(held).Interface())
	}
	if limit.Holds(t, limit.IsInterface) {
		for _, v := range []any{[]any{}, map[string]any{}, time.Time{}} {
			gob.Register(v)
		}
	}
	var kept bytes.Buffer
	var input bytes.Reader
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			err := gob.NewEncoder(&kept).Encode(v)
			return memory.Result(buf, kept.Bytes()), err
		},
		Decode: func(data []byte, v any) error {
			input.Reset(data)
			return gob.NewDecoder(&input).Decode(v)
		},
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return gob.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return gob.NewDecoder(r).Decode },
		},
	}, limit.RefuseDeclared(t, concrete, unsupported, "GobDecode", "UnmarshalBinary")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Opaque || t.Kind == schema.Time {
		return t.Display + " hides its state and has neither GobEncode nor MarshalBinary"
	}
	return ""
}
