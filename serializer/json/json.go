// Package json adapts encoding/json.
package json

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "json",
	Module:        "encoding/json",
	Format:        "JSON",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Causes:        cause.JSON,
	Notes: "The standard library's JSON needs no dependency, and every language reads it. Byte slices grow by a " +
		"third as base64, and byte arrays become lists of numbers. It rejects NaN and infinities, replaces " +
		"invalid UTF-8, and makes a float64 of every number inside an interface. By default it escapes HTML, " +
		"and it always sorts map keys, so there is no +sorted row.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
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
	return limit.TryJSON(c, t)
}
