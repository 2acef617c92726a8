package mus

import (
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const viewSource = `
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

// tuned writes the same bytes with the library's primitives alone, in loops of ours.
func (p packages) tuned() manual.Library {
	view := primitive{"ord.ByteSlice", "[]byte", 0}.calls()
	view.Unmarshal = unmarshal("viewBytes")
	l := manual.Library{
		Imports:    imports,
		Locals:     "var used int",
		Helpers:    viewSource,
		Lists:      manual.Loops{},
		Count:      primitive{"varint.PositiveInt", "int", 0}.calls(),
		View:       view,
		TypeNumber: primitive{"dts.DTMSer", "com.DTM", 0}.calls(),
		Primitives: map[schema.Kind]manual.Primitive{},
	}
	for kind, primitive := range p.primitives() {
		l.Primitives[kind] = primitive.calls()
	}
	return l
}

func (p primitive) calls() manual.Primitive {
	return manual.Primitive{
		Type:      p.goType,
		Fixed:     p.fixed,
		Size:      p.serializer + ".Size($)",
		Marshal:   "n += " + p.serializer + ".Marshal($, bs[n:])",
		Unmarshal: unmarshal(p.serializer + ".Unmarshal"),
	}
}

func unmarshal(function string) string {
	return "if $, used, err = " + function + "(bs[n:]); err != nil {\nreturn 0, err\n}\nn += used"
}
