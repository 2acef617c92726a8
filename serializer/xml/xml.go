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
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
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
	Settings:      []string{"a kept Encoder and buffer"},
	Causes: []codec.Cause{
		{Of: codec.EmptyBecameNil, Owner: codec.ByLibrary, Why: "it writes a list as its elements alone"},
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "XML's dateTime has the offset, but not the zone's name"},
	},
	Notes: "Choose it when the other side, in whatever language, expects XML. It has no maps or arrays, and " +
		"reads nothing back into an interface. Byte slices are written as text, so bytes that XML forbids are " +
		"silently replaced.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		setup.Defaults(marshal, xml.Unmarshal),
	},
}

const wrapped setup.Option = "a <root> element around a root that is no struct"

var library = setup.Library{New: newCodec, Options: []setup.Option{wrapped}}

var rootName = xml.StartElement{Name: xml.Name{Local: "root"}}

// marshal is xml.Marshal, which needs a struct's name. A struct without one is
// our copy of a user's type, less the fields that no row carries.
func marshal(v any) ([]byte, error) {
	if !isUnnamedStruct(reflect.TypeOf(v).Elem()) {
		return xml.Marshal(v)
	}
	var out bytes.Buffer
	err := xml.NewEncoder(&out).EncodeElement(v, rootName)
	return out.Bytes(), err
}

func isUnnamedStruct(t reflect.Type) bool { return t.Kind() == reflect.Struct && t.Name() == "" }

func newCodec(r setup.Request) (codec.Codec, error) {
	t := r.Type
	namesRoot := isUnnamedStruct(t) || r.Has(wrapped) && !namesItself(t)
	newEncoder := func(w io.Writer) func(any) error {
		enc := xml.NewEncoder(w)
		if !namesRoot {
			return enc.Encode
		}
		return func(v any) error { return enc.EncodeElement(v, rootName) }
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
	if r.Has(wrapped) {
		c = twin.Wrap(c, t, schema.Struct)
	}
	return limit.Try(c, t, nil, unsupported, "UnmarshalXML", "UnmarshalText")
}

// namesItself reports whether the library can name the root after t.
func namesItself(t reflect.Type) bool {
	t = declared.Base(t)
	return t.Kind() == reflect.Struct && t.Name() != "" && !limit.HasHook(t, "UnmarshalText")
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
