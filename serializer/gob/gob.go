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
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "gob",
	Module:   "encoding/gob",
	Format:   "gob",
	Licence:  "BSD-3-Clause",
	Features: []string{"reflect", "binary", "varint", "int"},
	Settings: []string{"a new Encoder and Decoder for each message, except on a stream"},
	Causes: []codec.Cause{
		{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: "gob writes a nil and an empty slice alike"},
		{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: "gob has no nil for a map that is not a field"},
		{Of: codec.ZeroBecameNil, Owner: codec.ByFormat, Why: "gob has no pointers, and leaves out zero values"},
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "a time's gob form has the offset, but not the zone's name"},
	},
	Notes: "The standard library's binary format is made for long streams between Go programs; other languages " +
		"have no maintained reader. A message that stands alone repeats the description of its types, so " +
		"small ones are large. Zero values are left out, so a pointer to zero comes back nil. Every type " +
		"stored in an interface must be registered, and no option sorts map keys.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		setup.Defaults(marshal, func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) }),
	},
}

const registered setup.Option = "gob.Register of the types in interfaces ([]any, map[string]any, time.Time, the declared ones)"

var library = setup.Library{New: newCodec, Declared: registered, Permanent: []setup.Option{registered}}

func marshal(v any) ([]byte, error) {
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(v)
	return out.Bytes(), err
}

func newCodec(r setup.Request) (codec.Codec, error) {
	for _, held := range r.Concrete {
		gob.Register(reflect.Zero(held).Interface())
	}
	if r.Holds(limit.IsInterface) {
		for _, v := range []any{[]any{}, map[string]any{}, time.Time{}} {
			gob.Register(v)
		}
	}
	var kept bytes.Buffer
	var input bytes.Reader
	c := codec.Codec{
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
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported, "GobDecode", "UnmarshalBinary")
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Opaque || t.Kind == schema.Time {
		return t.Display + " hides its state and has neither GobEncode nor MarshalBinary"
	}
	return ""
}
