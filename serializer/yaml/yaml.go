// Package yaml adapts go.yaml.in/yaml/v3.
package yaml

import (
	"bytes"
	"io"
	"reflect"

	"go.yaml.in/yaml/v3"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "yaml",
	Module:        "go.yaml.in/yaml/v3",
	Format:        "YAML",
	Licence:       "MIT AND Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{`on a writer, a new Encoder for each document after a "---" line, since a kept one holds on to all that it wrote`},
	Causes: []codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "YAML's timestamp has the offset, but not the zone's name"},
	},
	Notes: "YAML is for files that people edit, and most languages read it. The library ignores json tags, writes " +
		"field names in lower case, and panics on two that differ only in case. Nil slices and maps come back empty, " +
		"a byte slice is a list of numbers, and it cannot read back some strings that start with a line break. " +
		"It always sorts map keys, so there is no +sorted row, and it has no way to register the types of an interface.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return yaml.Marshal(v)
			}
			kept.Reset()
			err := writeDocument(&kept, v)
			return kept.Bytes(), err
		},
		Decode: yaml.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: newEncoder,
			NewDecoder: func(r io.Reader) func(any) error { return yaml.NewDecoder(r).Decode },
		},
	}
	return limit.Try(c, t, nil, limit.Common, "UnmarshalYAML", "UnmarshalText")
}

func writeDocument(w io.Writer, v any) error {
	enc := yaml.NewEncoder(w)
	if err := enc.Encode(v); err != nil {
		return err
	}
	return enc.Close()
}

func newEncoder(w io.Writer) func(any) error {
	return func(v any) error {
		if _, err := io.WriteString(w, "---\n"); err != nil {
			return err
		}
		return writeDocument(w, v)
	}
}
