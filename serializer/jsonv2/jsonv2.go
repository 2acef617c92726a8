// Package jsonv2 adapts github.com/go-json-experiment/json.
package jsonv2

import (
	"bytes"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "jsonv2",
	Module:        "github.com/go-json-experiment/json",
	Format:        "JSON",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Causes:        cause.JSON,
	Notes: "The module form of encoding/json/v2 writes JSON that every language reads, with stricter defaults " +
		"than the first version. It rejects invalid UTF-8 and duplicate keys, and matches field names by " +
		"exact case. Byte arrays are base64, which encoding/json cannot read into an array. By default nil " +
		"slices and maps come back empty, a time.Duration is an error, and it neither escapes HTML nor sorts map keys.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Sorted(sorted),
		library.Std(asStd),
		setup.Defaults(
			func(v any) ([]byte, error) { return json.Marshal(v) },
			func(data []byte, v any) error { return json.Unmarshal(data, v) },
		),
	},
}

const (
	nilSlices setup.Option = "FormatNilSliceAsNull(true)"
	nilMaps   setup.Option = "FormatNilMapAsNull(true)"
	durations setup.Option = "FormatDurationAsNano(true)"
	sorted    setup.Option = "Deterministic(true)"
	asStd     setup.Option = "DefaultOptionsV1()"
)

var library = setup.Library{
	New:      newCodec,
	Options:  []setup.Option{nilSlices, nilMaps, durations},
	Declared: "our hooks for declared types, which write an interface as [number, value]",
}

func newCodec(r setup.Request) (codec.Codec, error) {
	options := json.JoinOptions(
		json.FormatNilSliceAsNull(r.Has(nilSlices)),
		json.FormatNilMapAsNull(r.Has(nilMaps)),
		jsonv1.FormatDurationAsNano(r.Has(durations)),
		json.Deterministic(r.Has(sorted)),
	)
	reasons := unsupported
	if r.Has(asStd) {
		options, reasons = jsonv1.DefaultOptionsV1(), limit.JSON(schema.Float32, schema.Float64)
	}
	var warning string
	if len(r.Concrete) > 0 {
		options = json.JoinOptions(options, interfaceHooks(r.Concrete))
		warning = hookWarning
	}
	var kept bytes.Buffer
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return json.Marshal(v, options)
			}
			kept.Reset()
			err := json.MarshalWrite(&kept, v, options)
			return kept.Bytes(), err
		},
		Decode:  func(data []byte, v any) error { return json.Unmarshal(data, v, options) },
		Stream:  newStream(options),
		Warning: warning,
	}
	return limit.Try(c, r.Type, r.Concrete, reasons, "UnmarshalJSON", "UnmarshalJSONFrom", "UnmarshalText")
}

func newStream(options json.Options) *codec.Stream {
	return &codec.Stream{
		NewEncoder: func(w io.Writer) func(any) error {
			enc := jsontext.NewEncoder(w, options)
			return func(v any) error { return json.MarshalEncode(enc, v) }
		},
		NewDecoder: func(r io.Reader) func(any) error {
			dec := jsontext.NewDecoder(r, options)
			return func(v any) error { return json.UnmarshalDecode(dec, v) }
		},
	}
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
