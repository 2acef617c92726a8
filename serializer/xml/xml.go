// Package xml adapts encoding/xml.
package xml

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "xml",
	Module:        "encoding/xml",
	Format:        "XML",
	Licence:       "BSD-3-Clause",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{"a root that is not a named struct is wrapped in a <root> element"},
	Notes: "Choose it when the other side, in whatever language, expects XML. It has no maps or arrays, and " +
		"reads nothing back into an interface. Byte slices are written as text, so bytes that XML forbids are " +
		"silently replaced.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	root := rootElement(t)
	newEncoder := func(w io.Writer) func(any) error {
		enc := xml.NewEncoder(w)
		if root == nil {
			return enc.Encode
		}
		return func(v any) error { return enc.EncodeElement(v, *root) }
	}
	var kept bytes.Buffer
	encode := newEncoder(&kept)
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			if err := encode(v); err != nil {
				encode = newEncoder(&kept) // the old one is stuck inside an element
				return nil, err
			}
			return memory.Result(buf, kept.Bytes()), nil
		},
		Decode: xml.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: newEncoder,
			NewDecoder: func(r io.Reader) func(any) error { return xml.NewDecoder(r).Decode },
		},
	}
	if limit.Holds(t, limit.IsInterface) {
		c = limit.Explain(c, func(err error, _ any) error { return explain(err, t) })
	}
	return twin.Wrap(c, t, schema.Struct), limit.Refuse(t, unsupported, "UnmarshalXML", "UnmarshalText")
}

// rootElement returns nil if the library can name the root after t.
func rootElement(t reflect.Type) *xml.StartElement {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct && t.Name() != "" && !limit.HasHook(t, "UnmarshalText") {
		return nil
	}
	return &xml.StartElement{Name: xml.Name{Local: "root"}}
}

func unsupported(t *schema.Type) string {
	switch t.Kind {
	case schema.Map:
		return "encoding/xml has no maps"
	case schema.Array:
		return "encoding/xml cannot decode an array"
	case schema.Pointer:
		if t.Elem.Kind == schema.Pointer {
			return "encoding/xml cannot decode a pointer to a pointer"
		}
	case schema.Other:
		return limit.Unknown(t)
	}
	return ""
}

// explain turns an error about a type into a refusal. Such a type was hidden
// in an interface, or it would have been refused at the start.
func explain(err error, rt reflect.Type) error {
	hidden, ok := errors.AsType[*xml.UnsupportedTypeError](err)
	if !ok {
		return err
	}
	return cmp.Or(schema.Refuse(rt, func(t *schema.Type) string {
		if t.Kind != schema.Interface {
			return ""
		}
		return "encoding/xml cannot encode a " + hidden.Type.String() + " inside an interface"
	}), err)
}
