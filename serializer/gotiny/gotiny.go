// Package gotiny adapts github.com/niubaoshu/gotiny.
package gotiny

import (
	"reflect"
	"slices"

	"github.com/niubaoshu/gotiny"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "gotiny",
	Module:   "github.com/niubaoshu/gotiny",
	Format:   "gotiny",
	Licence:  "MIT",
	Features: []string{"reflect", "binary", "varint", "int"},
	Settings: []string{"a kept Encoder and Decoder"},
	Causes: []codec.Cause{
		cause.Library(codec.TimeZone, "the format has no zone, and the library reads every time into the local one"),
		{Of: codec.TimeRange, Owner: codec.ByFormat, Why: "gotiny writes a time as Unix nanoseconds, which reach from 1678 to 2262"},
	},
	Notes: "It writes bare values with no names or types, unexported fields included, so it suits only Go " +
		"programs that share the exact type. A time is stored as Unix nanoseconds, which loses its zone and " +
		"corrupts the zero time. It does not check its input, and panics on a damaged message. Decoded byte " +
		"slices point into the input, so the base row decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true}, memory.Copied),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Reuse: true}),
		setup.Defaults(
			func(v any) ([]byte, error) { return gotiny.Marshal(v), nil },
			func(data []byte, v any) error {
				gotiny.Unmarshal(data, v)
				return nil
			},
		),
	},
}

const registered setup.Option = "RegisterName of each declared type"

var library = setup.Library{New: newCodec, Declared: registered, Permanent: []setup.Option{registered}}

// register has no way to ask whether t is known already, which makes the library panic.
func register(t reflect.Type) {
	defer func() { _ = recover() }()
	gotiny.RegisterName(gotiny.GetNameByType(t), t)
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"GotinyDecode", "UnmarshalBinary", "GobDecode"}

func newCodec(r setup.Request) (codec.Codec, error) {
	for _, held := range r.Concrete {
		register(held)
	}
	// The coders are made in the first call, since making them is what panics on a type that the library lacks.
	var enc *gotiny.Encoder
	var idle *gotiny.Decoder // nil during a call, so that one which panicked halfway is not used again
	decode := func(data []byte, v any) error {
		dec := idle
		if dec == nil {
			dec = gotiny.NewDecoderWithType(r.Type)
		}
		idle = nil
		dec.Decode(data, v)
		idle = dec
		return nil
	}
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if enc == nil {
				enc = gotiny.NewEncoderWithType(r.Type)
			}
			return memory.Result(buf, enc.Encode(v)), nil
		},
		Decode: memory.Owning(r, decode, aliases),
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported, hooks...)
}

// aliases counts unexported fields too: the library carries them, and the model does not show their types.
func aliases(t *schema.Type) bool {
	if t.Kind == schema.Opaque {
		return !slices.Contains(t.Forms, schema.Binary) && !slices.Contains(t.Forms, schema.Gob)
	}
	return memory.MayHoldBytes(t) || len(t.Omitted) > 0
}

func unsupported(t *schema.Type) string {
	if t.Kind == schema.Other && !limit.IsComplex(t) {
		return limit.Unknown(t)
	}
	return ""
}
