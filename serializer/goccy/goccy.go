// Package goccy adapts github.com/goccy/go-json.
package goccy

import (
	"bytes"
	"io"
	"reflect"

	"github.com/goccy/go-json"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "goccy",
	Module:        "github.com/goccy/go-json",
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Notes: "It has the API of encoding/json and aims at the same output, so changing the import is enough and " +
		"every language reads the result. It shares that package's limits: no NaN, and numbers inside an " +
		"interface become float64. It leans heavily on package unsafe, so test it on your own types when you " +
		"upgrade Go. By default it escapes HTML and sorts map keys; options turn both off.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: newCodec},
		{
			Modes:    []string{"unsafe"},
			Features: []string{"unsafestr", "unsafeunm"},
			Settings: []string{"DecodeNoCopyString"},
			Reuse:    true,
			New:      newUnsafe,
		},
	},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	enc := json.NewEncoder(&kept)
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return json.Marshal(v)
			}
			kept.Reset()
			if err := enc.Encode(v); err != nil {
				return nil, err
			}
			return kept.Bytes()[:kept.Len()-1], nil // without the Encoder's newline
		},
		Decode: json.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return json.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return json.NewDecoder(r).Decode },
		},
	}, limit.RefuseJSON(t)
}

func newUnsafe(t reflect.Type) (codec.Codec, error) {
	c, err := newCodec(t)
	c.Stream = nil
	noCopy := json.DecodeNoCopyString()
	c.Decode = func(data []byte, v any) error { return json.UnmarshalWithOption(data, v, noCopy) }
	return c, err
}
