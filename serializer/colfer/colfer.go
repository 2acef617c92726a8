// Package colfer adapts github.com/pascaldekloe/colfer.
package colfer

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "colfer",
	Module:        "github.com/pascaldekloe/colfer",
	Format:        "Colfer",
	Licence:       "CC0-1.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint", "fixbuf"},
	Settings:      []string{"limits of 1 GiB and 16,777,216 elements, raised from 16 MiB and 65,536"},
	Causes: []codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "a Colfer timestamp has no zone"},
		{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: "Colfer leaves out a field that is empty"},
		{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: "a Colfer list has no absent element"},
		{Of: codec.NilBecameZero, Owner: codec.ByFormat, Why: "a Colfer list has no absent element"},
	},
	Notes: "A small format whose generated code needs no library, with compilers for C, Java and JavaScript too, " +
		"though only Go reads its lists of integers. It has no maps, arrays or unions, and times come back in UTC. " +
		"Fields may only be appended, and an older reader rejects a message that uses a newer one. " +
		"Set its limits as low as your data allows, since they bound what a damaged message can allocate.",
	Variants: []codec.Variant{
		{Options: []codec.Option{{Name: "ColferSizeMax = 1 GiB"}, {Name: "ColferListMax = 16,777,216"}}, Reuse: true, Native: true},
		{Modes: []string{results.ModeDefaults}},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "colfer",
	Dialect:  dialect,
	Generate: generate,
	Refuse:   refuse,
	Adapters: []gen.Adapter{
		{Variant: "colfer", Encode: encode, Decode: decode, Native: true, GoOnly: goOnly},
		{Variant: "colfer+defaults", Encode: defaultLimits + "return m.MarshalBinary()", Decode: defaultLimits + decode, GoOnly: goOnly},
	},
}}

func refuse(t *schema.Type) string {
	if t.Kind == schema.Interface {
		return "the format has no unions"
	}
	return gen.NeedsSchema(t)
}

// goOnly follows the compiler, which warns of these lists and writes them for Go alone.
func goOnly(w *gen.Wire) string {
	if w.Kind == schema.Slice && w.Elem.Kind.IsInteger() {
		return "only Colfer's compiler for Go has lists of integers"
	}
	return ""
}

const decode = "err := m.UnmarshalBinary(data)"

const defaultLimits = "{{if not .Kept}}lowerLimits()\ndefer raiseLimits()\n{{end}}"

const encode = `
if buf == nil {
	return m.MarshalBinary()
}
size, err := m.MarshalLen()
if err != nil {
	return nil, err
}
buf = slices.Grow(buf, size)[:size]
m.MarshalTo(buf)
return buf, nil`
