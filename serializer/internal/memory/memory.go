// Package memory keeps a codec's promises about who owns which bytes.
package memory

import (
	"bytes"

	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/setup"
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

// Kept is the setting of a row that keeps its coders between messages.
const Kept = "a kept encoder, decoder and buffer"

// Copied is the option that makes a base row of a library whose values point into the input.
const Copied setup.Option = "a copy of the input (made if the type can hold a byte slice)"

// Owning applies [Copied], given the kinds of value that point into the input.
func Owning(r setup.Request, decode func([]byte, any) error, aliased func(*schema.Type) bool) func([]byte, any) error {
	if !r.Has(Copied) || !r.Holds(aliased) {
		return decode
	}
	return func(data []byte, v any) error { return decode(bytes.Clone(data), v) }
}

// MayHoldBytes reports whether t is a slice of bytes, or an interface that could hold one.
func MayHoldBytes(t *schema.Type) bool {
	return t.Kind == schema.Bytes || t.Kind == schema.Interface ||
		t.Kind == schema.Slice && t.Elem.Kind == schema.Uint8
}
