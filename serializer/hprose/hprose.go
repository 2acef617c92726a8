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
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "hprose",
	Module:        "github.com/hprose/hprose-golang",
	Format:        "Hprose",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Settings:      []string{"a kept Writer and Reader"},
	Notes: "This is the half-text format of the Hprose RPC framework, which has implementations in many " +
		"languages. Each message names its struct types and their fields once, and it reads only byte " +
		"slices, so it has no stream row. It reports errors by panicking, and a type with hidden state, such " +
		"as a decimal, silently comes back empty. " +
		"A time that is neither UTC nor local loses its offset, and so becomes another instant.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true}),
		setup.Defaults(
			func(v any) ([]byte, error) { return hprose.Marshal(v), nil },
			func(data []byte, v any) error {
				hprose.Unmarshal(data, v)
				return nil
			},
		),
	},
}

const registered setup.Option = "Register of each declared struct"

var library = setup.Library{New: newCodec, Declared: registered, Permanent: []setup.Option{registered}}

func register(concrete []reflect.Type) {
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
}

func unregistrable(t *schema.Type) string {
	if kind := limit.Base(t).Kind; kind == schema.Struct || kind == schema.Opaque || kind == schema.Time {
		return ""
	}
	return "it registers only structs"
}

func newCodec(r setup.Request) (codec.Codec, error) {
	register(r.Concrete)
	const simple = true // as in Marshal: shared pointers are not tracked
	writer, reader := hprose.NewWriter(simple), hprose.NewReader(nil, simple)
	c := codec.Codec{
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
	}
	return limit.Try(c, r.Type, r.Concrete, func(t *schema.Type) string { return limit.Cases(t, unregistrable) })
}
