// Package shamaton adapts github.com/shamaton/msgpack/v3.
package shamaton

import (
	"bytes"
	"io"
	"reflect"

	"github.com/shamaton/msgpack/v3"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "shamaton",
	Module:        "github.com/shamaton/msgpack/v3",
	Format:        "MessagePack",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Causes:        append([]codec.Cause{cause.AnyKeys}, cause.MessagePack...),
	Notes: "It writes MessagePack, which most languages read, and has no dependencies and no option to sort map keys. Decoded byte slices point " +
		"into the input, so the base row decodes from a copy when the type holds one. It ignores " +
		"MarshalBinary and MarshalText: without an extension coder, a type with hidden state silently comes " +
		"back empty. The base row calls Marshal, which walks a value twice; MarshalWrite to a kept buffer, " +
		"as in the +reuse row, is much faster on some types and slower on others.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}, memory.Copied),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, memory.Copied, arrays),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}, Reuse: true}),
		library.Variant(codec.Variant{Modes: []string{"array", "unsafe"}, Reuse: true}, arrays),
		setup.Annotate(setup.Defaults(msgpack.Marshal, msgpack.Unmarshal), func(c *codec.Codec, t reflect.Type) { c.GoOnly = goOnly(t) }),
	},
}

const arrays setup.Option = "MarshalAsArray"

var library = setup.Library{New: newCodec}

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

func newCodec(r setup.Request) (codec.Codec, error) {
	l := asMap
	if r.Has(arrays) {
		l = asArray
	}
	var kept bytes.Buffer
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return l.marshal(v)
			}
			kept.Reset()
			err := l.write(&kept, v)
			return kept.Bytes(), err
		},
		Decode: memory.Owning(r, l.unmarshal, memory.MayHoldBytes),
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return func(v any) error { return l.write(w, v) } },
			NewDecoder: func(r io.Reader) func(any) error { return func(v any) error { return l.read(r, v) } },
		},
		GoOnly: goOnly(r.Type),
	}
	return limit.Try(c, r.Type, nil, unsupported)
}

func goOnly(t reflect.Type) string {
	if limit.Holds(t, limit.IsComplex) {
		return "it writes a complex number as an extension of its own"
	}
	return ""
}

func unsupported(t *schema.Type) string {
	if limit.IsComplex(t) {
		return ""
	}
	return limit.CommonOrUintptr(t)
}
