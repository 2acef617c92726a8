// Package benc adapts github.com/deneonet/benc.
package benc

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "benc",
	Module:   "github.com/deneonet/benc",
	Format:   "benc",
	Licence:  "MIT",
	Features: []string{"manual", "binary", "raw", "int"},
	Settings: []string{
		"a time is Unix nanoseconds, or seconds and nanoseconds where those would overflow",
		"lists and maps are loops that write the bytes of MarshalSlice and MarshalMap, and check each count before allocating",
		manual.ByteArraySetting,
		manual.TwiceSetting,
	},
	Notes: "Primitives that you call field by field, for Go programs that own both ends. It has no time, array or " +
		"pointer, so you choose their encoding; here a time keeps no zone. The bytes hold no names or tags, so any " +
		"change to a type breaks old messages. Nothing limits the depth of a recursive type.",
	Variants: []codec.Variant{
		{Features: []string{"fixbuf"}, Reuse: true},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafestr", "unsafeunm", "fixbuf"},
			Settings: []string{"UnmarshalUnsafeString and UnmarshalBytesCropped"}, Reuse: true,
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	library("String", "BytesCopied").Backend("benc", "benc"),
	library("UnsafeString", "BytesCropped").Backend("benc-unsafe", "benc+unsafe"),
}

// library takes the names of the functions that unmarshal strings and bytes.
func library(readString, readBytes string) manual.Library {
	return manual.Library{
		Imports: []string{"bstd github.com/deneonet/benc/std"},
		Helpers: timeFunctions,
		Count: manual.Primitive{
			Type: "uint", Size: "bstd.SizeUint(uint($))", Marshal: "n = bstd.MarshalUint(n, bs, uint($))", Unmarshal: unmarshal("bstd.UnmarshalUint"),
		},
		TypeNumber: sized("uint", "Uint", "Uint"),
		View:       sized("[]byte", "Bytes", "BytesCropped"),
		ListEnd: manual.Primitive{
			Fixed:     4,
			Marshal:   "n = bstd.MarshalUint32(n, bs, 0x01010101) // the end mark",
			Unmarshal: "if n, err = bstd.SkipUint32(n, bs); err != nil {\nreturn 0, err\n}",
		},
		Primitives: map[schema.Kind]manual.Primitive{
			schema.Bool:    fixed("bool", "Bool", 1),
			schema.Int8:    fixed("uint8", "Byte", 1),
			schema.Uint8:   fixed("uint8", "Byte", 1),
			schema.Int16:   fixed("int16", "Int16", 2),
			schema.Uint16:  fixed("uint16", "Uint16", 2),
			schema.Int32:   fixed("int32", "Int32", 4),
			schema.Uint32:  fixed("uint32", "Uint32", 4),
			schema.Int64:   fixed("int64", "Int64", 8),
			schema.Uint64:  fixed("uint64", "Uint64", 8),
			schema.Float32: fixed("float32", "Float32", 4),
			schema.Float64: fixed("float64", "Float64", 8),
			schema.Int:     sized("int", "Int", "Int"),
			schema.Uint:    sized("uint", "Uint", "Uint"),
			schema.String:  sized("string", "String", readString),
			schema.Bytes:   sized("[]byte", "Bytes", readBytes),
			schema.Time:    {Type: "time.Time", Size: "sizeTime($)", Marshal: "n = marshalTime(n, bs, $)", Unmarshal: unmarshal("unmarshalTime")},
		},
	}
}

func sized(goType, name, read string) manual.Primitive {
	return manual.Primitive{
		Type:      goType,
		Size:      "bstd.Size" + name + "($)",
		Marshal:   "n = bstd.Marshal" + name + "(n, bs, $)",
		Unmarshal: unmarshal("bstd.Unmarshal" + read),
	}
}

func fixed(goType, name string, size int) manual.Primitive {
	p := sized(goType, name, name)
	p.Fixed = size
	return p
}

func unmarshal(function string) string {
	return "if n, $, err = " + function + "(n, bs); err != nil {\nreturn 0, err\n}"
}

const timeFunctions = `
// farTime stands in place of the Unix nanoseconds of a time that would overflow
// them, such as the zero time. Seconds and nanoseconds follow it.
const farTime = math.MinInt64

func isFar(t time.Time) bool {
	const limit = math.MaxInt64 / 1_000_000_000
	seconds := t.Unix()
	return seconds <= -limit || seconds >= limit
}

func sizeTime(t time.Time) int {
	if isFar(t) {
		return 8 + 8 + 4
	}
	return 8
}

func marshalTime(n int, bs []byte, t time.Time) int {
	if !isFar(t) {
		return bstd.MarshalInt64(n, bs, t.UnixNano())
	}
	n = bstd.MarshalInt64(n, bs, farTime)
	n = bstd.MarshalInt64(n, bs, t.Unix())
	return bstd.MarshalInt32(n, bs, int32(t.Nanosecond()))
}

func unmarshalTime(n int, bs []byte) (int, time.Time, error) {
	n, unixNano, err := bstd.UnmarshalInt64(n, bs)
	if unixNano != farTime {
		return n, time.Unix(0, unixNano).UTC(), err
	}
	n, seconds, err := bstd.UnmarshalInt64(n, bs)
	if err != nil {
		return 0, time.Time{}, err
	}
	n, nanos, err := bstd.UnmarshalInt32(n, bs)
	return n, time.Unix(seconds, int64(nanos)).UTC(), err
}`
