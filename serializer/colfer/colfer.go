// Package colfer adapts github.com/pascaldekloe/colfer.
package colfer

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "colfer",
	Module:        "github.com/pascaldekloe/colfer",
	Format:        "Colfer",
	Licence:       "CC0-1.0",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "varint", "int", "fixbuf"},
	Settings:      []string{"limits of 1 GiB and 16,777,216 elements, raised from 16 MiB and 65,536"},
	Notes: "A small format whose generated code needs no library, with compilers for C, Java and JavaScript too, " +
		"though only Go reads its lists of integers. It has no maps or arrays, and times come back in UTC. " +
		"Fields may only be appended, and an older reader rejects a message that uses a newer one. " +
		"Set its limits as low as your data allows, since they bound what a damaged message can allocate.",
	Variants: []codec.Variant{{Reuse: true, Native: true}},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "colfer",
	Dialect:  dialect,
	Generate: generate,
	Adapters: []gen.Adapter{{Variant: "colfer", Encode: encode, Decode: `err := m.UnmarshalBinary(data)`, Native: true}},
}}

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
