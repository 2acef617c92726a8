// Package xdr adapts github.com/davecgh/go-xdr/xdr.
package xdr

import (
	"reflect"

	"github.com/davecgh/go-xdr/xdr"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "xdr",
	Module:        "github.com/davecgh/go-xdr",
	Format:        "XDR",
	Licence:       "ISC",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw"},
	Notes: "XDR (RFC 4506) is the format of NFS and ONC RPC, and any language reads it given the layout. It has " +
		"no field names, so both sides must agree on the type exactly. This first version of the package " +
		"silently cuts int to 32 bits and cannot write a nil pointer. Decoded byte slices point into the " +
		"input, so the base row decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		{New: memory.Owning(newCodec, memory.MayHoldBytes)},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, New: newCodec},
	},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	return limit.XDR(t, codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return xdr.Marshal(v) },
		Decode: func(data []byte, v any) error {
			_, err := xdr.Unmarshal(data, v)
			return err
		},
	})
}
