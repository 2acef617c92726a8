package mus

import (
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

const module = "github.com/mus-format/mus-go"

// The library's packages, as the generated code names them.
const (
	ord    = "ord"
	raw    = "raw"
	varint = "varint"
	unsafe = "musunsafe"
)

var imports = []string{
	"mus " + module, module + "/ord", module + "/raw", module + "/varint", unsafe + " " + module + "/unsafe",
	"com github.com/mus-format/common-go", "dts github.com/mus-format/dts-go",
}

// packages says which package carries each class of value.
type packages struct {
	integers, octets, floats, bools, strings string

	arrays string // the elements of an array of bytes
	time   string // the whole name of a serializer
}

// A primitive is one of the library's serializers.
type primitive struct {
	serializer, goType string
	fixed              int // the size, if every value has the same
}

func (p packages) primitives() map[schema.Kind]primitive {
	byKind := map[schema.Kind]primitive{
		schema.Bool:   {p.bools + ".Bool", "bool", 1},
		schema.String: {p.strings + ".String", "string", 0},
		schema.Bytes:  {p.strings + ".ByteSlice", "[]byte", 0},
		schema.Time:   {p.time, "time.Time", 8},
	}
	numbers := func(pkg string, width int, kinds ...schema.Kind) {
		if pkg == varint {
			width = 0
		}
		for _, kind := range kinds {
			goType := string(kind)
			byKind[kind] = primitive{pkg + "." + strings.ToUpper(goType[:1]) + goType[1:], goType, width}
		}
	}
	numbers(p.octets, 1, schema.Int8, schema.Uint8)
	numbers(p.integers, 2, schema.Int16, schema.Uint16)
	numbers(p.integers, 4, schema.Int32, schema.Uint32)
	numbers(p.integers, 8, schema.Int64, schema.Uint64)
	numbers(p.integers, 0, schema.Int, schema.Uint) // as wide as the machine's word
	numbers(p.floats, 4, schema.Float32)
	numbers(p.floats, 8, schema.Float64)
	return byKind
}
