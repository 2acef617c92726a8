package benc

import (
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// functions are those of package std for one Go type.
type functions struct {
	goType, size, marshal, unmarshal string
	fixed                            int // the size, if every value has the same
}

func std(goType, name string, fixed int) functions {
	return functions{goType, "bstd.Size" + name, "bstd.Marshal" + name, "bstd.Unmarshal" + name, fixed}
}

func (f functions) readBy(name string) functions {
	f.unmarshal = "bstd.Unmarshal" + name
	return f
}

func (f functions) primitive() manual.Primitive {
	return manual.Primitive{
		Type:      f.goType,
		Fixed:     f.fixed,
		Size:      f.size + "($)",
		Marshal:   "n = " + f.marshal + "(n, bs, $)",
		Unmarshal: unmarshal(f.unmarshal),
	}
}

func unmarshal(function string) string {
	return "if n, $, err = " + function + "(n, bs); err != nil {\nreturn 0, err\n}"
}

// library takes the names of the functions that unmarshal strings and bytes.
func library(readString, readBytes string) manual.Library {
	byKind := map[schema.Kind]functions{
		schema.Bool:    std("bool", "Bool", 1),
		schema.Int8:    std("uint8", "Byte", 1),
		schema.Uint8:   std("uint8", "Byte", 1),
		schema.Int16:   std("int16", "Int16", 2),
		schema.Uint16:  std("uint16", "Uint16", 2),
		schema.Int32:   std("int32", "Int32", 4),
		schema.Uint32:  std("uint32", "Uint32", 4),
		schema.Int64:   std("int64", "Int64", 8),
		schema.Uint64:  std("uint64", "Uint64", 8),
		schema.Float32: std("float32", "Float32", 4),
		schema.Float64: std("float64", "Float64", 8),
		schema.Int:     std("int", "Int", 0),
		schema.Uint:    std("uint", "Uint", 0),
		schema.String:  std("string", "String", 0).readBy(readString),
		schema.Bytes:   std("[]byte", "Bytes", 0).readBy(readBytes),
		schema.Time:    {"time.Time", "bstd.SizeInt64", "marshalTime", "unmarshalTime", 8},
	}
	l := manual.Library{
		Imports:    []string{"bstd github.com/deneonet/benc/std"},
		Helpers:    timeFunctions,
		Lists:      &lists{byKind},
		TypeNumber: byKind[schema.Uint].primitive(),
		View:       byKind[schema.Bytes].readBy("BytesCropped").primitive(),
		Primitives: map[schema.Kind]manual.Primitive{},
	}
	for kind, f := range byKind {
		l.Primitives[kind] = f.primitive()
	}
	return l
}

const timeFunctions = `
func marshalTime(n int, bs []byte, t time.Time) int { return bstd.MarshalInt64(n, bs, t.UnixNano()) }

func unmarshalTime(n int, bs []byte) (int, time.Time, error) {
	n, unixNano, err := bstd.UnmarshalInt64(n, bs)
	return n, time.Unix(0, unixNano).UTC(), err
}`
