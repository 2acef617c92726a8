// Package ugorji adapts github.com/ugorji/go/codec, which has one API for four formats.
package ugorji

import (
	"cmp"
	"io"
	"math"
	"reflect"
	"slices"
	"sync"

	ugorji "github.com/ugorji/go/codec"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// What the four formats have in common.
const (
	Module  = "github.com/ugorji/go/codec"
	Licence = "MIT"
)

const pinned = "v1.2.14"

// pinWarning goes beside every number, unless the build has chosen another release.
var pinWarning = sync.OnceValue(func() string {
	if linked := versions.Own().Of(Module); linked != "" && linked != pinned {
		return ""
	}
	return "held at " + pinned + ", the last release that codecgen works with; a newer one may be faster"
})

// Variants returns a format's variants. Those that are unsafe get unsafeFeatures.
func Variants(f Format, unsafeFeatures ...string) []codec.Variant {
	library := setup.Library{
		New:      func(r setup.Request) (codec.Codec, error) { return newCodec(f, r) },
		Options:  append(slices.Clone(f.options), deep),
		Declared: f.declared,
	}
	return []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, arrays),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}, Features: unsafeFeatures, Reuse: true}, zeroCopy),
		library.Variant(codec.Variant{Modes: []string{"array", "unsafe"}, Features: unsafeFeatures, Reuse: true}, arrays, zeroCopy),
		codegen(library),
		library.Sorted(sorted),
		defaults(f),
	}
}

// codegen has the base variant's options, but its codecs are generated.
func codegen(library setup.Library) codec.Variant {
	v := library.Variant(codec.Variant{
		Modes: []string{"codegen"}, Reuse: true, Stream: true,
		Settings: []string{"codecgen -nx", "hidden state goes as its text, unless it has both a binary and a text form"},
	})
	v.New, v.NewRegistered = nil, nil
	for i := range v.Options {
		v.Options[i].Without = nil
	}
	return v
}

func defaults(f Format) codec.Variant {
	handle := f.newHandle(setup.Request{})
	v := setup.Defaults(
		func(v any) (message []byte, err error) {
			err = ugorji.NewEncoderBytes(&message, handle).Encode(v)
			return message, err
		},
		func(data []byte, v any) error { return ugorji.NewDecoderBytes(data, handle).Decode(v) },
		f.plainCauses...,
	)
	return setup.Annotate(v, func(c *codec.Codec, t reflect.Type) {
		c.Warning = pinWarning()
		if f.plainGoOnly != nil {
			c.GoOnly = f.plainGoOnly(t)
		}
	})
}

// Renewed is the setting that follows from extensionBuffer.
const Renewed = "with declared types, a new Encoder after each message over 1 KiB, since a kept one hoards their buffers"

// In MessagePack and Binc, an encoder keeps for ever each buffer that an
// extension made grow beyond this size, and gets slower with every one.
const extensionBuffer = 1024

func newCodec(f Format, r setup.Request) (codec.Codec, error) {
	named := declared.Named(r.Concrete)
	handle, streamHandle := f.newHandle(r), f.newHandle(r)
	if err := cmp.Or(register(handle, named), register(streamHandle, named)); err != nil {
		return codec.Codec{}, err
	}
	_, isCBOR := handle.(*ugorji.CborHandle)
	hoards := len(named) > 0 && !isCBOR
	var kept []byte
	enc, dec := ugorji.NewEncoderBytes(&kept, handle), ugorji.NewDecoderBytes(nil, handle)
	c := codec.Codec{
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
		Stream:  newStream(streamHandle),
		Warning: pinWarning(),
	}
	return limit.Try(c, r.Type, r.Concrete, Unsupported, "CodecDecodeSelf", selfDecoder(handle))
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
