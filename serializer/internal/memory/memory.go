// Package memory keeps a codec's promises about who owns which bytes.
package memory

import (
	"bytes"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Result is what Encode returns once the message is in the codec's own
// storage: that storage if the caller gave a buf, and otherwise a copy.
func Result(buf, kept []byte) []byte {
	if buf != nil {
		return kept
	}
	fresh := make([]byte, len(kept))
	copy(fresh, kept)
	return fresh
}

// Owning makes a base codec out of one whose values of the aliased kinds point
// into the input. It decodes from a copy, if the type holds one of those kinds.
func Owning(aliasing func(reflect.Type) (codec.Codec, error), aliased func(*schema.Type) bool) func(reflect.Type) (codec.Codec, error) {
	return func(t reflect.Type) (codec.Codec, error) {
		c, err := aliasing(t)
		if err != nil || !limit.Holds(t, aliased) {
			return c, err
		}
		decode := c.Decode
		c.Decode = func(data []byte, v any) error { return decode(bytes.Clone(data), v) }
		return c, nil
	}
}

// MayHoldBytes reports whether t is a slice of bytes, or an interface that could hold one.
func MayHoldBytes(t *schema.Type) bool {
	return t.Kind == schema.Bytes || t.Kind == schema.Interface ||
		t.Kind == schema.Slice && t.Elem.Kind == schema.Uint8
}
