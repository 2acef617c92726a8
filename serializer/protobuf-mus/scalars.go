package protobufmus

import (
	"fmt"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/serializer/internal/protocode"
)

// A scalar is the serializer that carries one of protobuf's types.
type scalar struct {
	wireType           protowire.Type
	serializer, goType string
	fixed              int // its size, if every value has the same
}

var (
	// Plain varints and not varint.Int64, which is zigzag. A negative int32 takes ten bytes too.
	integer = scalar{protowire.VarintType, "varint.Uint64", "uint64", 0}

	scalars = map[string]scalar{
		"int32": integer, "int64": integer, "uint32": integer, "uint64": integer,

		"sint32":   {protowire.VarintType, "varint.Int32", "int32", 0},
		"sint64":   {protowire.VarintType, "varint.Int64", "int64", 0},
		"sfixed32": {protowire.Fixed32Type, "raw.Int32", "int32", 4},
		"sfixed64": {protowire.Fixed64Type, "raw.Int64", "int64", 8},
		"fixed32":  {protowire.Fixed32Type, "raw.Uint32", "uint32", 4},
		"fixed64":  {protowire.Fixed64Type, "raw.Uint64", "uint64", 8},
		"bool":     {protowire.VarintType, "ord.Bool", "bool", 1},
		"float":    {protowire.Fixed32Type, "raw.Float32", "float32", 4},
		"double":   {protowire.Fixed64Type, "raw.Float64", "float64", 8},
		"string":   {protowire.BytesType, "ord.String", "string", 0},
		"bytes":    {protowire.BytesType, "ord.ByteSlice", "[]byte", 0},

		protocode.Group: {wireType: protowire.StartGroupType},
	}
)

func tag(number int, t protowire.Type) string { return fmt.Sprintf("%d<<3|%d", number, t) }
