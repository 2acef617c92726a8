// Package shamaton adapts github.com/shamaton/msgpack/v3.
package shamaton

import (
	"bytes"
	"io"
	"reflect"

	"github.com/shamaton/msgpack/v3"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "shamaton",
	Module:        "github.com/shamaton/msgpack/v3",
	Format:        "MessagePack",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Notes: "It writes MessagePack, which most languages read, and has no dependencies. Decoded byte slices point " +
		"into the input, so the base row decodes from a copy when the type holds one. It ignores " +
		"MarshalBinary and MarshalText: without an extension coder, a type with hidden state silently comes " +
		"back empty. It reuses a buffer only through its writer API, which is slower than Marshal on some types.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: asMap.newOwning},
		{
			Modes:    []string{"array"},
			Settings: []string{"MarshalAsArray"},
			Reuse:    true,
			Stream:   true,
			New:      asArray.newOwning,
		},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Reuse: true, New: asMap.newCodec},
		{
			Modes:    []string{"array", "unsafe"},
			Features: []string{"unsafeunm"},
			Settings: []string{"MarshalAsArray"},
			Reuse:    true,
			New:      asArray.newCodec,
		},
	},
}

// A layout is the library's calls for one way to write structs.
type layout struct {
	marshal   func(any) ([]byte, error)
	write     func(io.Writer, any) error
	unmarshal func([]byte, any) error
	read      func(io.Reader, any) error
}

var (
	asMap   = layout{msgpack.MarshalAsMap, msgpack.MarshalWriteAsMap, msgpack.UnmarshalAsMap, msgpack.UnmarshalReadAsMap}
	asArray = layout{msgpack.MarshalAsArray, msgpack.MarshalWriteAsArray, msgpack.UnmarshalAsArray, msgpack.UnmarshalReadAsArray}
)

func (l layout) newOwning(t reflect.Type) (codec.Codec, error) {
	c, err := memory.Owning(l.newCodec, memory.MayHoldBytes)(t)
	c.Stream = &codec.Stream{
		NewEncoder: func(w io.Writer) func(any) error { return func(v any) error { return l.write(w, v) } },
		NewDecoder: func(r io.Reader) func(any) error { return func(v any) error { return l.read(r, v) } },
	}
	return c, err
}

func (l layout) newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return l.marshal(v)
			}
			kept.Reset()
			err := l.write(&kept, v)
			return kept.Bytes(), err
		},
		Decode: l.unmarshal,
	}, limit.Refuse(t, unsupported)
}

func unsupported(t *schema.Type) string {
	if limit.IsComplex(t) {
		return ""
	}
	return limit.CommonOrUintptr(t)
}
