// Package ugorji adapts github.com/ugorji/go/codec, which has one API for four formats.
package ugorji

import (
	"cmp"
	"io"
	"math"
	"reflect"
	"slices"

	ugorji "github.com/ugorji/go/codec"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/declared"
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

	pointers bool // a registered struct comes back as a pointer
}

func (o Options) set(enc *ugorji.EncodeOptions, dec *ugorji.DecodeOptions) {
	enc.StructToArray = o.Array
	dec.ZeroCopy = o.Unsafe
	dec.PreferPointerForStructOrArray = o.pointers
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
		v := codec.Variant{Reuse: true, Stream: !o.Unsafe, New: func(t reflect.Type) (codec.Codec, error) { return newCodec(format, o, t, nil) }}
		if _, isJSON := format(o).(*ugorji.JsonHandle); isJSON { // which has no tags to mark a type with
			v.Settings = append(v.Settings, "TermWhitespace on a writer, to keep values apart")
		} else {
			v.Settings = append(v.Settings, "each declared type is an extension, with SelfExt")
			v.NewRegistered = func(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
				return newCodec(format, o, t, concrete)
			}
		}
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
		Modes: []string{"codegen"}, Reuse: true, Stream: true,
		Settings: []string{"codecgen -nx", "hidden state goes as its text, unless it has both a binary and a text form"},
	})
}

// In MessagePack and Binc, an encoder keeps for ever each buffer that an
// extension made grow beyond this size, and gets slower with every one.
const extensionBuffer = 1024

func newCodec(format Format, o Options, t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	named := declared.Named(concrete)
	o.pointers = slices.ContainsFunc(named, func(t reflect.Type) bool { return t.Kind() == reflect.Pointer })
	handle, streamHandle := format(o), format(o)
	if err := cmp.Or(register(handle, named), register(streamHandle, named)); err != nil {
		return codec.Codec{}, err
	}
	var stream *codec.Stream
	if !o.Unsafe {
		stream = newStream(streamHandle)
	}
	_, isCBOR := handle.(*ugorji.CborHandle)
	hoards := len(named) > 0 && !isCBOR
	var kept []byte
	enc, dec := ugorji.NewEncoderBytes(&kept, handle), ugorji.NewDecoderBytes(nil, handle)
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if hoards && len(kept) > extensionBuffer {
				enc = ugorji.NewEncoderBytes(&kept, handle)
			}
			enc.ResetBytes(&kept)
			err := enc.Encode(v)
			return memory.Result(buf, kept), err
		},
		Decode: func(data []byte, v any) error {
			dec.ResetBytes(data)
			return dec.Decode(v)
		},
		Stream: stream,
	}, limit.RefuseDeclared(t, concrete, Unsupported, "CodecDecodeSelf", selfDecoder(handle))
}

func newStream(handle ugorji.Handle) *codec.Stream {
	if h, ok := handle.(*ugorji.JsonHandle); ok {
		h.TermWhitespace = true
	}
	return &codec.Stream{
		NewEncoder: func(w io.Writer) func(any) error { return ugorji.NewEncoder(w, handle).Encode },
		NewDecoder: func(r io.Reader) func(any) error { return ugorji.NewDecoder(r, handle).Decode },
	}
}

func register(handle ugorji.Handle, named []reflect.Type) error {
	for i, t := range named {
		var err error
		switch h := handle.(type) {
		case *ugorji.CborHandle:
			err = h.SetInterfaceExt(declared.Base(t), uint64(declared.FirstCBORTag+i), ugorji.SelfExt)
		case interface {
			SetBytesExt(reflect.Type, uint64, ugorji.BytesExt) error
		}:
			if i == math.MaxInt8 {
				return declared.ErrTooMany
			}
			err = h.SetBytesExt(declared.Base(t), uint64(1+i), ugorji.SelfExt)
		}
		if err != nil {
			return err
		}
	}
	return nil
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
