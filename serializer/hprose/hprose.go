// Package hprose adapts github.com/hprose/hprose-golang/io.
package hprose

import (
	"reflect"

	hprose "github.com/hprose/hprose-golang/io"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "hprose",
	Module:        "github.com/hprose/hprose-golang",
	Format:        "Hprose",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "int"},
	Notes: "This is the half-text format of the Hprose RPC framework, which has implementations in many " +
		"languages. Each message names its struct types and their fields once, and it reads only byte " +
		"slices, so it has no stream row. It reports errors by panicking, and a type with hidden state, such " +
		"as a decimal, silently comes back empty. " +
		"A time that is neither UTC nor local loses its offset, and so becomes another instant.",
	Variants: []codec.Variant{{Reuse: true, New: newCodec, NewRegistered: newRegistered}},
}

func newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	taken := map[string]bool{}
	for _, held := range declared.Named(concrete) {
		base := declared.Base(held)
		if base.Kind() != reflect.Struct {
			continue
		}
		alias := base.Name() // the library's own choice
		if taken[alias] {
			alias = base.PkgPath() + "." + alias
		}
		taken[alias] = true
		hprose.Register(reflect.Zero(held).Interface(), alias)
	}
	c, _ := newCodec(t) // which refuses nothing
	return c, limit.RefuseDeclared(t, concrete, func(t *schema.Type) string { return limit.Cases(t, unregistrable) })
}

func unregistrable(t *schema.Type) string {
	if kind := limit.Base(t).Kind; kind == schema.Struct || kind == schema.Opaque || kind == schema.Time {
		return ""
	}
	return "it registers only structs"
}

func newCodec(reflect.Type) (codec.Codec, error) {
	const simple = true // as in Marshal: shared pointers are not tracked
	writer, reader := hprose.NewWriter(simple), hprose.NewReader(nil, simple)
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			writer.Clear()
			writer.Reset() // or later messages lean on the first one's description of the struct
			return memory.Result(buf, writer.Serialize(v).Bytes()), nil
		},
		Decode: func(data []byte, v any) error {
			reader.Init(data)
			reader.Reset()
			reader.Unserialize(v)
			return nil
		},
	}, nil
}
