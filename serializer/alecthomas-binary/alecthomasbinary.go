// Package alecthomasbinary adapts github.com/alecthomas/binary.
package alecthomasbinary

import (
	"bytes"
	"io"
	"reflect"

	"github.com/alecthomas/binary"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "alecthomas-binary",
	Module:   "github.com/alecthomas/binary",
	Format:   "alecthomas/binary",
	Licence:  "MIT",
	Features: []string{"reflect", "binary", "raw", "int"},
	Settings: []string{memory.Kept, "a reader is wrapped in io.ReadFull, since a short read would corrupt a string"},
	Causes: []codec.Cause{
		{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: "the format writes nil and empty alike"},
		cause.BinaryZone,
	},
	Notes: "It extends encoding/binary with strings, slices and maps, and suits simple types shared between Go " +
		"programs; no other language has a reader. There are no field names, so any change to the type breaks " +
		"old data. It cannot carry pointers, interfaces, or arrays that are struct fields.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec}, setup.Defaults(binary.Marshal, binary.Unmarshal)},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	var input bytes.Reader
	enc, dec := binary.NewEncoder(&kept), binary.NewDecoder(&input)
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
			NewEncoder: func(w io.Writer) func(any) error { return binary.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return binary.NewDecoder(fullReader{r}).Decode },
		},
	}
	return limit.Try(c, t, nil, unsupported(), "UnmarshalBinary")
}

// A fullReader keeps the library from taking a short read for a whole string.
type fullReader struct{ from io.Reader }

func (r fullReader) Read(p []byte) (int, error) { return io.ReadFull(r.from, p) }

func unsupported() func(*schema.Type) string {
	// The library copies fields and map entries, and then cannot address an array's elements.
	copied := map[*schema.Type]bool{}
	return func(t *schema.Type) string {
		for _, f := range t.Fields {
			copied[f.Type] = true
		}
		switch {
		case t.Kind == schema.Map:
			copied[t.Key], copied[t.Elem] = true, true
		case t.Kind == schema.Array && copied[t]:
			return "it cannot encode an array that is a field or a map entry"
		case t.Kind == schema.Pointer, t.Kind == schema.Interface, t.Kind == schema.Uintptr,
			t.Kind == schema.Other && !limit.IsComplex(t):
			return "it cannot decode " + t.Display
		}
		return ""
	}
}
