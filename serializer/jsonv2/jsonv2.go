// Package jsonv2 adapts github.com/go-json-experiment/json.
package jsonv2

import (
	"bytes"
	"io"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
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
	Settings: []string{
		"FormatDurationAsNano if the type holds a time.Duration",
		"with declared types, our hooks write an interface as [number, value]",
	},
	Notes: "The module form of encoding/json/v2 writes JSON that every language reads, with stricter defaults " +
		"than the first version. It rejects invalid UTF-8 and duplicate keys, and matches field names by " +
		"exact case. Nil slices and maps come back empty, and byte arrays are base64, which encoding/json " +
		"cannot read into an array. By default it neither escapes HTML nor sorts map keys.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec, NewRegistered: newRegistered}},
}

func newCodec(t reflect.Type) (codec.Codec, error) { return newRegistered(t, nil) }

func newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	var options []json.Options
	if holdsDuration(t) || slices.ContainsFunc(concrete, holdsDuration) { // it has no default form
		options = append(options, jsonv1.FormatDurationAsNano(true))
	}
	var warning string
	if len(concrete) > 0 {
		options, warning = append(options, interfaceHooks(concrete)...), hookWarning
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
		Decode:  func(data []byte, v any) error { return json.Unmarshal(data, v, options...) },
		Stream:  newStream(options),
		Warning: warning,
	}, limit.RefuseDeclared(t, concrete, unsupported, "UnmarshalJSON", "UnmarshalJSONFrom", "UnmarshalText")
}

func newStream(options []json.Options) *codec.Stream {
	return &codec.Stream{
		NewEncoder: func(w io.Writer) func(any) error {
			enc := jsontext.NewEncoder(w, options...)
			return func(v any) error { return json.MarshalEncode(enc, v) }
		},
		NewDecoder: func(r io.Reader) func(any) error {
			dec := jsontext.NewDecoder(r, options...)
			return func(v any) error { return json.UnmarshalDecode(dec, v) }
		},
	}
}

func holdsDuration(rt reflect.Type) bool {
	return limit.Holds(rt, func(t *schema.Type) bool { return t.PkgPath == "time" && t.Name == "Duration" })
}

func unsupported(t *schema.Type) string {
	switch {
	case t.Kind == schema.Map && !t.Key.Kind.IsFloat():
		return limit.TextKeys(t)
	case t.Kind == schema.Time, t.Kind == schema.Opaque:
		return t.Display + " hides its state and has neither MarshalJSON nor MarshalText"
	}
	return limit.Common(t)
}
