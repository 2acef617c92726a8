// Package mus adapts github.com/mus-format/mus-go.
package mus

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "mus",
	Module:   "github.com/mus-format/mus-go",
	Format:   "MUS",
	Licence:  "MIT",
	Features: []string{"manual", "binary", "int"},
	Settings: []string{
		"a time is Unix nanoseconds in UTC",
		"lists, maps and pointers are loops that write the bytes of package ord, and check each count before allocating",
		"an interface is a type number of dts-go and then the value; the number 0 stands for nil",
		manual.ByteArraySetting,
		manual.TwiceSetting,
	},
	Notes: "Primitives that you call field by field, for Go programs that own both ends. The bytes hold no names or " +
		"tags, so any change to a type needs a version scheme of your own. A time keeps no zone, and one outside " +
		"the years 1678 to 2262, such as the zero time, silently comes back as another. Nothing limits the depth of a recursive type.",
	Variants: []codec.Variant{
		{Features: []string{"varint", "fixbuf"}, Settings: []string{"integers wider than a byte are varints; floats are raw"}, Reuse: true},
		{Modes: []string{"raw"}, Features: []string{"fixbuf"}, Settings: []string{"numbers have a fixed width"}, Reuse: true},
		{Modes: []string{"varint"}, Features: []string{"fixbuf"}, Settings: []string{"every number is a varint, floats too"}, Reuse: true},
		{Modes: []string{"unsafe"}, Features: []string{"raw", "fixbuf"}, Settings: []string{"its package unsafe throughout, whose ByteSlice allocates a slice that it then discards"}, Reuse: true},
		{Modes: []string{"notunsafe"}, Features: []string{"raw", "fixbuf"}, Settings: []string{"its package unsafe for all but strings and bytes"}, Reuse: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	packages{integers: varint, octets: raw, floats: raw, times: raw, bools: ord, strings: ord}.library().Backend("mus", "mus"),
	packages{integers: raw, octets: raw, floats: raw, times: raw, bools: ord, strings: ord}.library().Backend("mus-raw", "mus+raw"),
	packages{integers: varint, octets: varint, floats: varint, times: raw, bools: ord, strings: ord}.library().Backend("mus-varint", "mus+varint"),
	allUnsafe(unsafe).library().Backend("mus-unsafe", "mus+unsafe"),
	allUnsafe(ord).library().Backend("mus-notunsafe", "mus+notunsafe"),
}

func allUnsafe(strings string) packages {
	return packages{integers: unsafe, octets: unsafe, floats: unsafe, times: unsafe, bools: unsafe, strings: strings}
}
