// Package xdr adapts github.com/davecgh/go-xdr/xdr.
package xdr

import (
	"github.com/davecgh/go-xdr/xdr"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "xdr",
	Module:        "github.com/davecgh/go-xdr",
	Format:        "XDR",
	Licence:       "ISC",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw"},
	Causes:        cause.XDR,
	Notes: "XDR (RFC 4506) is the format of NFS and ONC RPC, and any language reads it given the layout. It has " +
		"no field names, so both sides must agree on the type exactly. This first version of the package " +
		"silently cuts int to 32 bits and cannot write a nil pointer. Decoded byte slices point into the " +
		"input, so the base row decodes from a copy when the type holds one.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{}, memory.Copied),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}}),
		setup.Defaults(xdr.Marshal, unmarshal),
	},
}

var library = setup.Library{New: newCodec}

func newCodec(r setup.Request) (codec.Codec, error) {
	return limit.XDR(r.Type, codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return xdr.Marshal(v) },
		Decode: memory.Owning(r, unmarshal, memory.MayHoldBytes),
	})
}

func unmarshal(data []byte, v any) error {
	_, err := xdr.Unmarshal(data, v)
	return err
}
