// Package segmentio adapts github.com/segmentio/encoding/json.
package segmentio

import (
	"errors"
	"io"
	"reflect"

	"github.com/segmentio/encoding/json"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "segmentio",
	Module:        "github.com/segmentio/encoding",
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Causes:        cause.JSON,
	Notes: "Its json package mirrors encoding/json and adds calls that append to a buffer and parse in place. " +
		"Every language reads the result. Its error messages differ from the standard library's, and it " +
		"writes a time.Duration as text such as \"1.5s\", which encoding/json cannot read back. By default " +
		"it escapes HTML and sorts map keys, so there is no +sorted row; Append without those flags is faster.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: newCodec},
		{
			Modes:    []string{"unsafe"},
			Features: []string{"unsafestr", "unsafeunm"},
			Settings: []string{"ZeroCopy"},
			Reuse:    true,
			New:      newUnsafe,
		},
	},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	stream := &codec.Stream{
		NewEncoder: func(w io.Writer) func(any) error { return json.NewEncoder(w).Encode },
		NewDecoder: func(r io.Reader) func(any) error { return json.NewDecoder(r).Decode },
	}
	return limit.TryJSON(codec.Codec{Encode: encode, Decode: json.Unmarshal, Stream: stream}, t)
}

func newUnsafe(t reflect.Type) (codec.Codec, error) {
	return limit.TryJSON(codec.Codec{Encode: encode, Decode: decodeInPlace}, t)
}

func encode(buf []byte, v any) ([]byte, error) {
	if buf == nil {
		return json.Marshal(v)
	}
	return json.Append(buf, v, json.EscapeHTML|json.SortMapKeys) // the flags of Marshal
}

func decodeInPlace(data []byte, v any) error {
	rest, err := json.Parse(data, v, json.ZeroCopy)
	if err == nil && len(rest) > 0 {
		return errors.New("json: data after the top-level value")
	}
	return err
}
