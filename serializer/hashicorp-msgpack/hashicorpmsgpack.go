// Package hashicorpmsgpack adapts github.com/hashicorp/go-msgpack/v2.
package hashicorpmsgpack

import (
	"io"
	"math"
	"reflect"

	msgpack "github.com/hashicorp/go-msgpack/v2/codec"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "hashicorp-msgpack",
	Module:        "github.com/hashicorp/go-msgpack/v2",
	Format:        "MessagePack",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{memory.Kept, "ExplicitRelease"},
	Causes:        cause.MessagePack,
	Notes: "HashiCorp's fork of an early release of ugorji's codec is what raft and serf use, and most languages read " +
		"its MessagePack. Set WriteExt, or it follows the old specification, and strings inside an interface come " +
		"back as bytes. Times come back in UTC, and with MapType set, a map inside an interface must have string keys. " +
		"It can decode only one type into an interface that has methods.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, arrays),
		library.Sorted(sorted),
		defaults(),
	},
}

const (
	writeExt   setup.Option = "WriteExt"
	stringMaps setup.Option = "MapType = map[string]any"
	deep       setup.Option = "MaxDepth = 32767"
	arrays     setup.Option = "StructToArray"
	sorted     setup.Option = "Canonical"
)

var library = setup.Library{
	New:      newCodec,
	Options:  []setup.Option{writeExt, stringMaps, deep},
	Declared: "Intf2Impl for the declared types, or in an any a BytesExt of ours",
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"CodecDecodeSelf", "UnmarshalBinary"}

func defaults() codec.Variant {
	handle := new(msgpack.MsgpackHandle)
	v := setup.Defaults(
		func(v any) ([]byte, error) { return marshal(handle, v) },
		func(data []byte, v any) error { return msgpack.NewDecoderBytes(data, handle).Decode(v) },
		cause.OldMessagePack,
	)
	return setup.Annotate(v, func(c *codec.Codec, t reflect.Type) { c.GoOnly = cause.OldMessagePackGoOnly(t) })
}

func marshal(handle *msgpack.MsgpackHandle, v any) (message []byte, err error) {
	err = msgpack.NewEncoderBytes(&message, handle).Encode(v)
	return message, err
}

func newHandle(r setup.Request) *msgpack.MsgpackHandle {
	h := &msgpack.MsgpackHandle{WriteExt: r.Has(writeExt)}
	h.StructToArray = r.Has(arrays)
	h.Canonical = r.Has(sorted)
	if r.Has(stringMaps) {
		h.MapType = reflect.TypeFor[map[string]any]()
	}
	if r.Has(deep) {
		h.MaxDepth = math.MaxInt16
	}
	return h
}

func newCodec(r setup.Request) (codec.Codec, error) {
	handle := newHandle(r)
	handle.ExplicitRelease = true // as its docs ask for coders that are kept
	if err := register(handle, r); err != nil {
		return codec.Codec{}, err
	}
	var kept []byte
	enc, dec := msgpack.NewEncoderBytes(&kept, handle), msgpack.NewDecoderBytes([]byte{}, handle)
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			enc.ResetBytes(&kept)
			err := enc.Encode(v)
			return memory.Result(buf, kept), err
		},
		Decode: func(data []byte, v any) error {
			if data == nil {
				data = []byte{} // ResetBytes ignores nil, and would go on in the last message
			}
			dec.ResetBytes(data)
			return dec.Decode(v)
		},
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return msgpack.NewEncoder(w, handle).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return msgpack.NewDecoder(r, handle).Decode },
		},
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported, hooks...)
}

func unsupported(t *schema.Type) string {
	if t.HasMethods && len(t.Cases) > 1 {
		return "it can decode only one type into the interface " + t.Display + ", which has methods"
	}
	return limit.Common(t)
}
