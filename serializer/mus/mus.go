// Package mus adapts github.com/mus-format/mus-go.
package mus

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const varintSetting = "integers wider than a byte are varints; floats are raw"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "mus",
	Module:   "github.com/mus-format/mus-go",
	Format:   "MUS",
	Licence:  "MIT",
	Features: []string{"manual", "binary", "int"},
	Settings: []string{
		"a time is Unix nanoseconds in UTC",
		"an interface is a type number of dts-go and then the value; the number 0 stands for nil",
		manual.TwiceSetting,
	},
	Causes: slices.Concat([]codec.Cause{
		{Of: codec.TimeZone, Owner: codec.ByLibrary, Why: "each of its serializers for a time writes one number"},
		{
			Of: codec.TimeRange, Owner: codec.BySchema,
			Why: "we chose TimeUnixNanoUTC, which spans the years 1678 to 2262; TimeUnixMicroUTC keeps the zero time, but not nanoseconds",
		},
	}, manual.NilCauses),
	Notes: "Serializers that you put together field by field, or that its generator musgen writes, for Go programs that own " +
		"both ends. The bytes hold no names or tags, so any change to a type needs a version scheme of your own. A time keeps " +
		"no zone, and we chose its nanosecond call, so a time outside the years 1678 to 2262, such as the zero time, silently comes " +
		"back as another; its microsecond call keeps those. Without a length validator it allocates whatever a count asks " +
		"for, and nothing limits the depth of a recursive type.",
	Variants: []codec.Variant{
		variant([]string{"varint", "fixbuf"}, varintSetting),
		variant([]string{"fixbuf"}, "numbers have a fixed width", "raw"),
		variant([]string{"fixbuf"}, "every number is a varint, floats too; an array of bytes is raw", "varint"),
		variant([]string{"raw", "fixbuf"}, "its package unsafe throughout, whose ByteSlice allocates a slice that it then discards", "unsafe"),
		variant([]string{"raw", "fixbuf"}, "its package unsafe for all but strings and bytes", "notunsafe"),
		{
			Modes: []string{"tuned"}, Features: []string{"varint"}, Settings: []string{varintSetting, manual.LoopsSetting},
			Options: append([]codec.Option{{Name: "our loops (an empty list reads as nil)"}}, nanosOption...),
		},
		{Modes: []string{"defaults"}, Features: []string{"varint"}},
	},
}

var nanosOption = []codec.Option{{Name: "TimeUnixNanoUTC in place of TimeUnix"}}

func variant(features []string, setting string, modes ...string) codec.Variant {
	return codec.Variant{Modes: modes, Features: features, Settings: []string{setting}, Options: nanosOption, Reuse: true}
}

// Backends generate its code.
var Backends = []gen.Backend{
	usual(nanoseconds).backend("mus"),
	packages{integers: raw, octets: raw, floats: raw, arrays: raw, time: raw + nanoseconds, bools: ord, strings: ord}.backend("mus+raw"),
	packages{integers: varint, octets: varint, floats: varint, arrays: raw, time: raw + nanoseconds, bools: ord, strings: ord}.backend("mus+varint"),
	allUnsafe(unsafe).backend("mus+unsafe"),
	allUnsafe(ord).backend("mus+notunsafe"),
	usual(nanoseconds).tuned().Backend("mus+tuned"),
	usual(seconds).backend("mus+defaults"),
}

// The serializers of a time, as they follow a package's name.
const (
	seconds     = ".TimeUnix"
	nanoseconds = ".TimeUnixNanoUTC"
)

func usual(time string) packages {
	return packages{integers: varint, octets: raw, floats: raw, arrays: raw, time: raw + time, bools: ord, strings: ord}
}

func allUnsafe(strings string) packages {
	return packages{integers: unsafe, octets: unsafe, floats: unsafe, arrays: unsafe, time: unsafe + nanoseconds, bools: unsafe, strings: strings}
}
