package limit

import (
	"reflect"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

// XDR puts the limits of both versions of go-xdr on a codec for rt. They carry
// a pointer unless it is nil, so that refusal has to wait for the value.
func XDR(rt reflect.Type, c codec.Codec) (codec.Codec, error) {
	model, err := schema.Of(rt)
	if err != nil {
		return c, err
	}
	if Holds(rt, func(t *schema.Type) bool { return t.Kind == schema.Pointer }) {
		c = Explain(c, func(err error, v any) error {
			if path, ok := findNil(model, reflect.ValueOf(v).Elem()); ok {
				return &codec.UnsupportedError{Field: strings.TrimPrefix(path, "."), Reason: "it cannot encode a nil pointer"}
			}
			return err
		})
	}
	return Try(c, rt, nil, againstXDR)
}

func againstXDR(t *schema.Type) string {
	switch t.Kind {
	case schema.Interface:
		return "XDR does not record which type an interface holds"
	case schema.Uintptr, schema.Other:
		return Unknown(t)
	}
	return ""
}

// findNil returns the path of a nil pointer within v.
func findNil(t *schema.Type, v reflect.Value) (path string, ok bool) {
	switch t.Kind {
	case schema.Pointer:
		if v.IsNil() {
			return "", true
		}
		return findNil(t.Elem, v.Elem())
	case schema.Array, schema.Slice, schema.Map:
		for _, elem := range v.Seq2() {
			if path, ok := findNil(t.Elem, elem); ok {
				return "[]" + path, true
			}
		}
	}
	for _, f := range t.Fields {
		if path, ok := findNil(f.Type, v.FieldByIndex(f.Index)); ok {
			return "." + f.Name + path, true
		}
	}
	return "", false
}
