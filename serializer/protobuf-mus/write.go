package protobufmus

import (
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protocode"
)

// A sizer is a [protocode.Writer] that adds to the variable size.
type sizer struct{ *emitter }

func (s sizer) tag(number int) {
	s.Line("size += %d // the tag of field %d", protowire.SizeTag(protowire.Number(number)), number)
}

func (s sizer) value(w *gen.Wire, value string) {
	if primitive := s.scalarOf(w); primitive.fixed > 0 {
		s.Line("size += %d", primitive.fixed)
	} else {
		s.Line("size += %s.Size(%s)", primitive.serializer, gen.Convert(primitive.goType, string(w.Kind), value))
	}
}

func (s sizer) elements(list protocode.Slot) {
	elem := list.Wire.Elem
	if fixed := s.scalarOf(elem).fixed; fixed > 0 {
		s.Line("size += %d * len(%s)", fixed, gen.Plainly(list.Expr))
		return
	}
	s.EachElement(list, func(element string) { s.value(elem, s.Value(element, elem)) })
}

func (s sizer) delimited(number int, content func()) {
	s.tag(number)
	s.Line("{\nstart := size")
	content()
	s.Line("size += varint.PositiveInt.Size(size - start)\n}")
}

func (s sizer) record(r *gen.Record, pointer string) {
	s.Line("size += %s(%s)", s.Function("Size", r), pointer)
}

func (s sizer) Scalar(number int, w *gen.Wire, value string) {
	s.tag(number)
	s.value(w, value)
}

func (s sizer) Message(number int, r *gen.Record, pointer string) {
	s.delimited(number, func() { s.record(r, pointer) })
}

func (s sizer) Group(number int, r *gen.Record, pointer string) {
	s.tag(number)
	s.record(r, pointer)
	s.tag(number)
}

func (s sizer) Pair(number int, content func(protocode.Writer)) {
	s.delimited(number, func() { content(s) })
}

func (s sizer) Packed(list protocode.Slot) { s.delimited(list.Number, func() { s.elements(list) }) }

func (s sizer) Uses(w *gen.Wire) bool { return s.scalarOf(w).fixed == 0 }

func (sizer) Fail() string { return "" }

// A marshaler is a [protocode.Writer] that writes to bs, and advances n.
type marshaler struct{ *emitter }

func (m marshaler) tag(number int, t protowire.Type) {
	m.Line("n += varint.Uint64.Marshal(%s, bs[n:])", tag(number, t))
}

func (m marshaler) value(w *gen.Wire, value string) {
	primitive := m.scalarOf(w)
	m.Line("n += %s.Marshal(%s, bs[n:])", primitive.serializer, gen.Convert(primitive.goType, string(w.Kind), value))
}

// delimited writes a length and then the content, which the plain way has to size first.
func (m marshaler) delimited(number int, size func(sizer), content func()) {
	m.tag(number, protowire.BytesType)
	if m.tuned {
		m.Line("{\nn++\nstart := n")
		content()
		m.Line("n = endDelimited(bs, start, n)\n}")
		return
	}
	m.Line("{\nvar size int")
	size(sizer(m))
	m.Line("n += varint.PositiveInt.Marshal(size, bs[n:])\n}")
	content()
}

func (m marshaler) Scalar(number int, w *gen.Wire, value string) {
	m.tag(number, m.scalarOf(w).wireType)
	m.value(w, value)
}

func (m marshaler) record(r *gen.Record, pointer string) {
	if m.CanFail(r) {
		m.Line("if n, err = %s(%s, bs, n); err != nil {\n%s\n}", m.Function("Marshal", r), pointer, m.Fail())
	} else {
		m.Line("n, _ = %s(%s, bs, n)", m.Function("Marshal", r), pointer)
	}
}

func (m marshaler) Message(number int, r *gen.Record, pointer string) {
	m.delimited(number, func(s sizer) { s.record(r, pointer) }, func() { m.record(r, pointer) })
}

func (m marshaler) Group(number int, r *gen.Record, pointer string) {
	m.tag(number, protowire.StartGroupType)
	m.record(r, pointer)
	m.tag(number, protowire.EndGroupType)
}

func (m marshaler) Pair(number int, content func(protocode.Writer)) {
	m.delimited(number, func(s sizer) { content(s) }, func() { content(m) })
}

func (m marshaler) Packed(list protocode.Slot) {
	elem := list.Wire.Elem
	m.delimited(list.Number, func(s sizer) { s.elements(list) }, func() {
		m.EachElement(list, func(element string) { m.value(elem, m.Value(element, elem)) })
	})
}

func (marshaler) Uses(*gen.Wire) bool { return true }

func (marshaler) Fail() string { return "return 0, err" }
