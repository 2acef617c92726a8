// Package benc adapts github.com/deneonet/benc.
package benc

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const nanosSetting = "a time is an int64 of Unix nanoseconds"

var nanosCauses = []codec.Cause{{
	Of: codec.TimeRange, Owner: codec.BySchema,
	Why: "benc has no time, and we chose Unix nanoseconds, which span the years 1678 to 2262; microseconds keep the zero time",
}}

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "benc",
	Module:   "github.com/deneonet/benc",
	Format:   "benc",
	Licence:  "MIT",
	Features: []string{"manual", "binary", "raw", "int"},
	Settings: []string{
		"its package std, not the code of bencgen",
		"an array of bytes goes as bytes, and any other as a slice",
		"a pointer is a bool and then its target; an interface is a type number and then its value",
		manual.TwiceSetting,
	},
	Causes: append([]codec.Cause{
		{Of: codec.TimeZone, Owner: codec.BySchema, Why: "benc has no time, and we write one without its offset"},
	}, manual.NilCauses...),
	Notes: "Primitives that you call field by field, for Go programs that own both ends. It has no time, array or " +
		"pointer, so you choose their encoding; here a time keeps no zone, and the zero time comes back as another. " +
		"These bytes hold no names or tags, so a change to a type breaks old messages; for code that reads older and " +
		"newer messages, benc has a schema language and the generator bencgen, which these rows do not measure. " +
		"It allocates whatever a count asks for, and nothing limits the depth of a recursive type.",
	Variants: []codec.Variant{
		{Features: []string{"fixbuf"}, Settings: []string{nanosSetting}, Causes: nanosCauses, Reuse: true},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafeunm", "fixbuf"},
			Settings: []string{nanosSetting, "UnmarshalUnsafeString and UnmarshalBytesCropped"}, Causes: nanosCauses, Reuse: true,
		},
		{
			Modes: []string{"tuned"},
			Settings: []string{
				manual.LoopsSetting,
				"a time is Unix nanoseconds, with an escape of ours to seconds and nanoseconds where those would overflow",
			},
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	library("String", "BytesCopied").Backend("benc"),
	library("UnsafeString", "BytesCropped").Backend("benc+unsafe"),
	tuned(library("String", "BytesCopied")).Backend("benc+tuned"),
}
