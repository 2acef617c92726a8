// Package goccy adapts github.com/goccy/go-json.
package goccy

import (
	"bytes"
	"io"

	"github.com/goccy/go-json"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "goccy",
	Module:        "github.com/goccy/go-json",
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Causes:        cause.JSON,
	Notes: "It has the API of encoding/json and aims at the same output, so changing the import is enough and " +
		"every language reads the result. It shares that package's limits: no NaN, and numbers inside an " +
		"interface become float64. It leans heavily on package unsafe, so test it on your own types when you " +
		"upgrade Go. By default it escapes HTML and sorts map keys, so there is no +sorted row; options turn both off.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}, Features: []string{"unsafestr", "unsafeunm"}, Reuse: true}, noCopy),
	},
}

const noCopy setup.Option = "DecodeNoCopyString"

var library = setup.Library{New: newCodec}

func newCodec(r setup.Request) (codec.Codec, error) {
	var kept bytes.Buffer
	enc := json.NewEncoder(&kept)
	c := codec.Codec{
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
	}
	if r.Has(noCopy) {
		option := json.DecodeNoCopyString()
		c.Decode = func(data []byte, v any) error { return json.UnmarshalWithOption(data, v, option) }
	}
	return limit.TryJSON(c, r.Type)
}
