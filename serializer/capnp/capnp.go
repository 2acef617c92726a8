// Package capnp adapts capnproto.org/go/capnp/v3.
package capnp

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/idl"
)

const module = "capnproto.org/go/capnp/v3"

var limits = []codec.Option{{Name: "Message.DepthLimit = 10000"}, {Name: "Message.TraverseLimit = 64 MiB plus the message's size"}}

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "capnp",
	Module:        module,
	Format:        "Cap'n Proto",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "raw"},
	Settings: []string{
		"a message has one segment, whose memory serves later messages",
		"an interface is a struct that holds only a union",
		"DepthLimit is 10000, not 64",
		"TraverseLimit is 64 MiB plus the message's size, not 64 MiB",
		"on a stream, the limits on size and traversal are 4 GiB",
	},
	Causes: []codec.Cause{
		idl.NoZone,
		idl.NoNilElement,
		{Of: codec.NilBecameEmpty, Owner: codec.BySchema, Why: "serbench's writer always makes the list or map that a union holds"},
	},
	Notes: "Fields are read where they lie in the message, with every pointer checked, so it suits readers, in many " +
		"languages, that want a few fields of a large record: see its peek. Everything is padded to eight bytes; " +
		"packing removes the zeros, but then even a peek must unpack the whole message. By default it refuses to " +
		"read deeper than 64 levels or more than 64 MiB. It has no times: here one is a struct of 24 bytes, " +
		"or with +nanos a number of 8 that cannot hold the zero time.",
	Variants: idl.WithMode([]codec.Variant{
		{Options: limits, Reuse: true, Stream: true},
		{
			Modes: []string{results.ModeUnsafe}, Features: []string{"unsafeunm"}, Options: limits, Reuse: true,
			Settings: []string{"strings and bytes point into the message"},
		},
		{
			Modes: []string{"packed"}, Options: limits, Reuse: true, Stream: true,
			Settings: []string{"messages are packed, and unpacked into a kept buffer"},
		},
		{
			Modes: []string{results.ModeTuned}, Options: limits,
			Settings: []string{
				"serbench's code builds in a buffer of its own, a second time if that was too small",
				"serbench's code reads the header in place of Unmarshal, and keeps a ReadOnlySingleSegment",
			},
		},
		{Modes: []string{results.ModeDefaults}},
	}, idl.Nanos),
}
