// Package memdump adapts github.com/alexflint/go-memdump.
package memdump

import (
	"bytes"
	"reflect"

	memdump "github.com/alexflint/go-memdump"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "memdump",
	Module:   "github.com/alexflint/go-memdump",
	Format:   "memory image",
	Licence:  "BSD-2-Clause",
	Features: []string{"reflect", "binary", "raw", "int"},
	Settings: []string{"a kept buffer", "the root is copied out of the library's memory, as it fills no target"},
	Notes: "It writes a value's memory as it is, for loading large read-only data in Go on the same kind of " +
		"machine; no other language reads it, and any change to the type breaks old data. Never modify or " +
		"append to a decoded value: the garbage collector cannot see pointers stored in it. What follows " +
		"a string may come back misaligned, and copying it can then kill the process. It has no maps or " +
		"interfaces, and no stream row, since its stream decoder's buffer grows fourfold at every read.",
	Variants: []codec.Variant{{Reuse: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	var input bytes.Reader
	// The library hands back a pointer into its own memory, and fills no target.
	target := reflect.New(reflect.PointerTo(t))
	boxed, pointer := target.Interface(), target.Elem()
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			err := memdump.Encode(&kept, v)
			return memory.Result(buf, kept.Bytes()), err
		},
		Decode: func(data []byte, v any) error {
			input.Reset(data)
			if err := memdump.Decode(&input, boxed); err != nil {
				return err
			}
			reflect.ValueOf(v).Elem().Set(pointer.Elem())
			return nil
		},
	}
	return limit.Try(c, t, nil, unsupported)
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Map || t.Kind == schema.Interface || t.Kind == schema.Other && !limit.IsComplex(t) {
		return "it cannot dump the memory of " + t.Display
	}
	return ""
}
