package mus

import (
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// The library's packages, as the generated code names them.
const (
	ord    = "ord"
	raw    = "raw"
	varint = "varint"
	unsafe = "musunsafe"
)

// packages says which package carries each class of value.
type packages struct{ integers, octets, floats, times, bools, strings string }

const helpers = `
// viewBytes is ord.ByteSlice.Unmarshal without the copy.
func viewBytes(bs []byte) (view []byte, n int, err error) {
	length, n, err := varint.PositiveInt.Unmarshal(bs)
	if err != nil {
		return nil, 0, err
	}
	if uint(length) > uint(len(bs)-n) {
		return nil, 0, mus.ErrTooSmallByteSlice
	}
	return bs[n : n+length], n + length, nil
}`

func (p packages) library() manual.Library {
	const module = "github.com/mus-format/mus-go"
	view := primitive("[]byte", "ord.ByteSlice", 0)
	view.Unmarshal = unmarshal("viewBytes")
	l := manual.Library{
		Imports: []string{
			"mus " + module, module + "/ord", module + "/raw", module + "/varint", unsafe + " " + module + "/unsafe",
			"com github.com/mus-format/common-go", "dts github.com/mus-format/dts-go",
		},
		Locals:     "var used int",
		Helpers:    helpers,
		Count:      primitive("int", "varint.PositiveInt", 0),
		View:       view,
		TypeNumber: primitive("com.DTM", "dts.DTMSer", 0),
		Primitives: map[schema.Kind]manual.Primitive{
			schema.Bool:   primitive("bool", p.bools+".Bool", 1),
			schema.String: primitive("string", p.strings+".String", 0),
			schema.Bytes:  primitive("[]byte", p.strings+".ByteSlice", 0),
			schema.Time:   primitive("time.Time", p.times+".TimeUnixNanoUTC", 8),
		},
	}
	numbers := func(pkg string, width int, kinds ...schema.Kind) {
		if pkg == varint {
			width = 0
		}
		for _, kind := range kinds {
			goType := string(kind)
			l.Primitives[kind] = primitive(goType, pkg+"."+strings.ToUpper(goType[:1])+goType[1:], width)
		}
	}
	numbers(p.octets, 1, schema.Int8, schema.Uint8)
	numbers(p.integers, 2, schema.Int16, schema.Uint16)
	numbers(p.integers, 4, schema.Int32, schema.Uint32)
	numbers(p.integers, 8, schema.Int64, schema.Uint64)
	numbers(p.integers, 0, schema.Int, schema.Uint) // as wide as the machine's word
	numbers(p.floats, 4, schema.Float32)
	numbers(p.floats, 8, schema.Float64)
	return l
}

func primitive(goType, serializer string, fixed int) manual.Primitive {
	return manual.Primitive{
		Type:      goType,
		Fixed:     fixed,
		Size:      serializer + ".Size($)",
		Marshal:   "n += " + serializer + ".Marshal($, bs[n:])",
		Unmarshal: unmarshal(serializer + ".Unmarshal"),
	}
}

func unmarshal(function string) string {
	return "if $, used, err = " + function + "(bs[n:]); err != nil {\nreturn 0, err\n}\nn += used"
}
