// Package twin lets a library see a value as another type of the same layout.
// That stands in, at no cost, for a tag or a wrapper that a user would declare.
package twin

import (
	"io"
	"reflect"
	"slices"
	"unsafe"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

// eface is the layout of an empty interface.
type eface struct{ typ, data unsafe.Pointer }

// Cast turns a codec for twin into one for any type of the same layout.
func Cast(c codec.Codec, twin reflect.Type) codec.Codec {
	pointer := reflect.Zero(reflect.PointerTo(twin)).Interface()
	typ := (*eface)(unsafe.Pointer(&pointer)).typ
	encode, decode := c.Encode, c.Decode
	c.Encode = func(buf []byte, v any) ([]byte, error) { return encode(buf, retype(v, typ)) }
	c.Decode = func(data []byte, v any) error { return decode(data, retype(v, typ)) }
	if stream := c.Stream; stream != nil {
		retyping := func(call func(any) error) func(any) error {
			return func(v any) error { return call(retype(v, typ)) }
		}
		c.Stream = &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return retyping(stream.NewEncoder(w)) },
			NewDecoder: func(r io.Reader) func(any) error { return retyping(stream.NewDecoder(r)) },
		}
	}
	return c
}

// retype does the work of reflect.NewAt without its look-up of the pointer type.
func retype(v any, typ unsafe.Pointer) any {
	(*eface)(unsafe.Pointer(&v)).typ = typ
	return v
}

// Wrap is for formats whose messages must be of certain kinds. Unless t is one
// of those or points to one, c gets each value as the field V of a struct.
func Wrap(c codec.Codec, t reflect.Type, kinds ...schema.Kind) codec.Codec {
	models, _ := schema.OfAll([]reflect.Type{t}) // only the kind matters, so a bad tag does not
	root := models[0]
	if root.Kind == schema.Pointer {
		root = root.Elem
	}
	if slices.Contains(kinds, root.Kind) {
		return c
	}
	return Cast(c, reflect.StructOf([]reflect.StructField{{Name: "V", Type: t}}))
}
