// Package gob adapts encoding/gob.
package gob

import (
	"bytes"
	"encoding/gob"
	"reflect"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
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
		"a new Encoder and Decoder for each message",
		"[]any, map[string]any and time.Time are registered if the type holds an interface",
	},
	Notes: "The standard library's binary format is made for long streams between Go programs; other languages " +
		"have no maintained reader. A message that stands alone repeats the description of its types, so " +
		"small ones are large. Zero values are left out, so a pointer to zero comes back nil. Every type " +
		"stored in an interface must be registered.",
	Variants: []codec.Variant{{Reuse: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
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
	}, limit.Refuse(t, unsupported, "GobDecode", "UnmarshalBinary")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Opaque || t.Kind == schema.Time {
		return t.Display + " hides its state and has neither GobEncode nor MarshalBinary"
	}
	return ""
}
