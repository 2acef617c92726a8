// Package ugorji adapts github.com/ugorji/go/codec, which has one API for four formats.
package ugorji

import (
	"math"
	"reflect"

	ugorji "github.com/ugorji/go/codec"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// What the four formats have in common.
const (
	Module       = "github.com/ugorji/go/codec"
	Licence      = "MIT"
	DepthSetting = "MaxDepth 32767 instead of 1024"
)

// Options are the library's options that have a mode.
type Options struct {
	Array  bool
	Unsafe bool
}

func (o Options) set(enc *ugorji.EncodeOptions, dec *ugorji.DecodeOptions) {
	enc.StructToArray = o.Array
	dec.ZeroCopy = o.Unsafe
	dec.MaxDepth = math.MaxInt16
}

// A Format makes the handle of one format.
type Format func(Options) ugorji.Handle

// JSON is a [Format].
func JSON(o Options) ugorji.Handle {
	h := &ugorji.JsonHandle{MapKeyAsString: true}
	o.set(&h.EncodeOptions, &h.DecodeOptions)
	return h
}

// CBOR is a [Format].
func CBOR(o Options) ugorji.Handle {
	h := &ugorji.CborHandle{}
	o.set(&h.EncodeOptions, &h.DecodeOptions)
	return h
}

// Msgpack is a [Format].
func Msgpack(o Options) ugorji.Handle {
	h := &ugorji.MsgpackHandle{WriteExt: true}
	o.set(&h.EncodeOptions, &h.DecodeOptions)
	return h
}

// Binc is a [Format].
func Binc(o Options) ugorji.Handle {
	h := &ugorji.BincHandle{}
	o.set(&h.EncodeOptions, &h.DecodeOptions)
	return h
}

// Variants returns a format's variants. Those that are unsafe get unsafeFeatures.
func Variants(format Format, unsafeFeatures ...string) []codec.Variant {
	var variants []codec.Variant
	for _, o := range []Options{{}, {Array: true}, {Unsafe: true}, {Array: true, Unsafe: true}} {
		v := codec.Variant{Reuse: true, New: func(t reflect.Type) (codec.Codec, error) { return New(format, o, t) }}
		if o.Array {
			v.Modes, v.Settings = append(v.Modes, "array"), append(v.Settings, "StructToArray")
		}
		if o.Unsafe {
			v.Modes, v.Settings = append(v.Modes, "unsafe"), append(v.Settings, "ZeroCopy")
			v.Features = unsafeFeatures
		}
		variants = append(variants, v)
	}
	return append(variants, codec.Variant{
		Modes: []string{"codegen"}, Reuse: true,
		Settings: []string{"codecgen -nx", "hidden state goes as its text, unless it has both a binary and a text form"},
	})
}

// New makes a codec for t in one format.
func New(format Format, o Options, t reflect.Type) (codec.Codec, error) {
	handle := format(o)
	var kept []byte
	enc, dec := ugorji.NewEncoderBytes(&kept, handle), ugorji.NewDecoderBytes(nil, handle)
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			enc.ResetBytes(&kept)
			err := enc.Encode(v)
			return memory.Result(buf, kept), err
		},
		Decode: func(data []byte, v any) error {
			dec.ResetBytes(data)
			return dec.Decode(v)
		},
	}, limit.Refuse(t, Unsupported, "CodecDecodeSelf", selfDecoder(handle))
}

func selfDecoder(handle ugorji.Handle) string {
	if _, ok := handle.(*ugorji.JsonHandle); ok {
		return "UnmarshalJSON"
	}
	return "UnmarshalBinary"
}

// Unsupported gives the reason against a type that the library cannot carry.
func Unsupported(t *schema.Type) string {
	if t.Kind == schema.Other && !limit.IsComplex(t) {
		return "" // it drains channels and skips functions
	}
	return limit.Common(t)
}
