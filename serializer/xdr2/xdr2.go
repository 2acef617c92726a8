// Package xdr2 adapts github.com/davecgh/go-xdr/xdr2.
package xdr2

import (
	"bytes"
	"io"
	"reflect"

	xdr "github.com/davecgh/go-xdr/xdr2"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "xdr2",
	Module:        "github.com/davecgh/go-xdr",
	Format:        "XDR",
	Licence:       "ISC",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw"},
	Settings:      []string{memory.Kept},
	Causes:        cause.XDR,
	Notes: "The second version of the XDR package works on readers and writers, and any language reads its " +
		"output given the layout. It has no field names, so both sides must agree on the type exactly. It " +
		"silently cuts int to 32 bits, cannot write a nil pointer, and drops the state of types such as " +
		"decimals.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec}, setup.Defaults(marshal, unmarshal)},
}

func marshal(v any) ([]byte, error) {
	var out bytes.Buffer
	_, err := xdr.Marshal(&out, v)
	return out.Bytes(), err
}

func unmarshal(data []byte, v any) error {
	_, err := xdr.Unmarshal(bytes.NewReader(data), v)
	return err
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	var input bytes.Reader
	enc, dec := xdr.NewEncoder(&kept), xdr.NewDecoder(&input)
	return limit.XDR(t, codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			_, err := enc.Encode(v)
			return memory.Result(buf, kept.Bytes()), err
		},
		Decode: func(data []byte, v any) error {
			input.Reset(data)
			_, err := dec.Decode(v)
			return err
		},
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return uncounted(xdr.NewEncoder(w).Encode) },
			NewDecoder: func(r io.Reader) func(any) error { return uncounted(xdr.NewDecoder(r).Decode) },
		},
	})
}

func uncounted(call func(any) (int, error)) func(any) error {
	return func(v any) error {
		_, err := call(v)
		return err
	}
}
