// Package msgp adapts github.com/tinylib/msgp.
package msgp

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

const (
	tupleSetting    = "//msgp:vartuple on every struct"
	zeroCopySetting = "the tag zerocopy, which spares byte slices but not strings"
)

var (
	everyRow = []codec.Option{{Name: "the tag allownil"}, {Name: "//msgp:maps binkeys"}, {Name: "//msgp:timezone utc"}}
	inTuples = slices.Concat(everyRow, []codec.Option{{Name: "//msgp:vartuple in place of //msgp:tuple"}})
)

// Serializer describes the library and its variants. It has no sorted one: the generator has no such option.
var Serializer = codec.Serializer{
	Name:          "msgp",
	Module:        "github.com/tinylib/msgp",
	Format:        "MessagePack",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"codegen", "binary", "varint", "int"},
	Settings: []string{
		"the tag allownil on each field that is a slice or a map, which keeps nil apart from empty",
		"//msgp:maps binkeys, without which a map is dropped unless its key is a plain string",
		"//msgp:timezone utc",
		"//msgp:textmarshal or binmarshal on types with hidden state",
	},
	Causes: []codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "neither MessagePack's timestamp nor msgp's own has a zone"},
	},
	Notes: "It generates MessagePack code from your own structs, so there is no schema to keep, and most " +
		"languages read the result. The generator silently skips a field whose type it does not know, so " +
		"run it with -v; types from other packages need a directive each. Times lose their zone, and " +
		"are an extension of its own, which other languages do not know. With //msgp:newtime they are standard, " +
		"but its stream reader then fails on a time that straddles two reads.",
	Variants: []codec.Variant{
		{Options: everyRow, Reuse: true, Stream: true},
		{Modes: []string{"array"}, Settings: []string{tupleSetting}, Options: inTuples, Reuse: true, Stream: true},
		{Modes: []string{"unsafe"}, Settings: []string{zeroCopySetting}, Options: everyRow, Reuse: true},
		{Modes: []string{"array", "unsafe"}, Settings: []string{tupleSetting, zeroCopySetting}, Options: inTuples, Reuse: true},
		{Modes: []string{"defaults"}, Settings: []string{"only the directives without which types from other packages do not compile"}},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	options{}.backend("msgp"),
	options{tuples: true}.backend("msgp+array"),
	options{zeroCopy: true}.backend("msgp+unsafe"),
	options{tuples: true, zeroCopy: true}.backend("msgp+array+unsafe"),
	options{defaults: true}.backend("msgp+defaults"),
}
