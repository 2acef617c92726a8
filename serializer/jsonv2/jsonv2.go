// Package jsonv2 adapts github.com/go-json-experiment/json.
package jsonv2

import (
	"bytes"
	"reflect"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "jsonv2",
	Module:        "github.com/go-json-experiment/json",
	Format:        "JSON",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{"FormatDurationAsNano if the type holds a time.Duration"},
	Notes: "The module form of encoding/json/v2 writes JSON that every language reads, with stricter defaults " +
		"than the first version. It rejects invalid UTF-8 and duplicate keys, and matches field names by " +
		"exact case. Nil slices and maps come back empty, and byte arrays are base64, which encoding/json " +
		"cannot read into an array.",
	Variants: []codec.Variant{{Reuse: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var options []json.Options
	if limit.Holds(t, isDuration) { // it has no default form
		options = append(options, jsonv1.FormatDurationAsNano(true))
	}
	var kept bytes.Buffer
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return json.Marshal(v, options...)
			}
			kept.Reset()
			err := json.MarshalWrite(&kept, v, options...)
			return kept.Bytes(), err
		},
		Decode: func(data []byte, v any) error { return json.Unmarshal(data, v, options...) },
	}, limit.Refuse(t, unsupported, "UnmarshalJSON", "UnmarshalJSONFrom", "UnmarshalText")
}

func isDuration(t *schema.Type) bool { return t.PkgPath == "time" && t.Name == "Duration" }

func unsupported(t *schema.Type) string {
	switch {
	case t.Kind == schema.Map && !t.Key.Kind.IsFloat():
		return limit.TextKeys(t)
	case t.Kind == schema.Time, t.Kind == schema.Opaque:
		return t.Display + " hides its state and has neither MarshalJSON nor MarshalText"
	}
	return limit.Common(t)
}
