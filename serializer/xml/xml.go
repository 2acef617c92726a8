// Package xml adapts encoding/xml.
package xml

import (
	"bytes"
	"encoding/xml"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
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
	Variants: []codec.Variant{{Reuse: true, New: newCodec}},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	var kept bytes.Buffer
	enc := xml.NewEncoder(&kept)
	root := rootElement(t)
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			var err error
			if root == nil {
				err = enc.Encode(v)
			} else {
				err = enc.EncodeElement(v, *root)
			}
			if err != nil {
				enc = xml.NewEncoder(&kept) // the old one is stuck inside an element
				return nil, err
			}
			return memory.Result(buf, kept.Bytes()), nil
		},
		Decode: xml.Unmarshal,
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
	case schema.Other:
		return limit.Unknown(t)
	}
	return ""
}
