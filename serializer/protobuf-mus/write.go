package protobufmus

import (
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A writer prints one of the two passes over a value. They share one walk, so
// that they cannot disagree on which fields are present.
type writer interface {
	tag(number int, t protowire.Type)
	scalar(s scalar, value string)
	record(r *gen.Record, pointer string)
	delimited(content func())
	form(src string, t *schema.Type)

	// uses reports whether the code for one value of w mentions that value.
	uses(w *gen.Wire) bool
}

func (e *emitter) field(out writer, s slot) {
	switch src, w := s.expr, s.wire; e.kind(w) {
	case schema.Struct:
		out.tag(s.number, protowire.BytesType)
		out.delimited(func() { out.record(w.Record, e.address(src, w)) })
	case schema.Pointer:
		e.Line("if %s != nil {", gen.Plainly(src))
		e.field(out, slot{s.number, gen.Deref(src), w.Elem, true})
		if s.always { // a list or a map cannot hold a nil, so it gets an empty message
			e.Line("} else {")
			out.tag(s.number, protowire.BytesType)
			out.scalar(integer, "0")
		}
		e.Line("}")
	case schema.Map:
		e.entries(out, s)
	case schema.Opaque:
		e.Line("{")
		out.form(src, w.Source)
		e.scalarField(out, s, scalars[schema.Bytes], "form")
		e.Line("}")
	default:
		if w.Kind == schema.Slice {
			e.list(out, s)
		} else {
			e.scalarField(out, s, scalars[w.Kind], e.scalarValue(src, w))
		}
	}
}

func (e *emitter) scalarValue(src string, w *gen.Wire) string {
	if e.kind(w) == schema.Array {
		return src + "[:]"
	}
	return gen.Convert(scalars[w.Kind].goType, e.goType(w), src)
}

func (e *emitter) scalarField(out writer, s slot, primitive scalar, value string) {
	if !s.always {
		e.Code("if "+primitive.present+" {", value)
		defer e.Line("}")
	}
	out.tag(s.number, primitive.wireType)
	out.scalar(primitive, value)
}

func (e *emitter) list(out writer, s slot) {
	name, done := e.Nest()
	defer done()
	list, elem := gen.Plainly(s.expr), e.held(s.wire.Elem)
	loop := func(body func(element string)) {
		e.Line("for %s := range %s {", name("i"), list)
		body(s.expr + "[" + name("i") + "]")
		e.Line("}")
	}
	if !isPacked(s.wire) {
		loop(func(element string) { e.field(out, slot{s.number, element, elem, true}) })
		return
	}
	e.Line("if len(%s) > 0 {", list)
	out.tag(s.number, protowire.BytesType)
	out.delimited(func() {
		if primitive := scalars[elem.Kind]; out.uses(elem) {
			loop(func(element string) { out.scalar(primitive, e.scalarValue(element, elem)) })
		} else {
			e.Line("size += %d * len(%s)", primitive.fixed, list)
		}
	})
	e.Line("}")
}

func (e *emitter) entries(out writer, s slot) {
	name, done := e.Nest()
	defer done()
	entry := e.entry(s.wire, name("key"), name("value"))
	variables := []string{"_", "_"}
	for i, part := range entry {
		if !part.always || out.uses(part.wire) {
			variables[i] = part.expr
		}
	}
	switch {
	case variables[1] != "_":
		e.Line("for %s, %s := range %s {", variables[0], variables[1], gen.Plainly(s.expr))
	case variables[0] != "_":
		e.Line("for %s := range %s {", variables[0], gen.Plainly(s.expr))
	default:
		e.Line("for range %s {", gen.Plainly(s.expr))
	}
	out.tag(s.number, protowire.BytesType)
	out.delimited(func() {
		e.field(out, entry[0])
		e.field(out, entry[1])
	})
	e.Line("}")
}

// A sizer adds to the variable size.
type sizer struct{ *emitter }

func (s sizer) tag(number int, _ protowire.Type) {
	s.Line("size += %d // the tag of field %d", protowire.SizeTag(protowire.Number(number)), number)
}

func (s sizer) scalar(primitive scalar, value string) {
	if primitive.fixed > 0 {
		s.Line("size += %d", primitive.fixed)
	} else {
		s.Line("size += %s.Size(%s)", primitive.serializer, value)
	}
}

func (s sizer) record(r *gen.Record, pointer string) {
	s.Line("size += %s(%s)", s.function("Size", r), pointer)
}

func (s sizer) delimited(content func()) {
	s.Line("{\nstart := size")
	content()
	s.Line("size += varint.PositiveInt.Size(size - start)\n}")
}

func (s sizer) form(src string, t *schema.Type) { s.FormToSize(src, t) }

func (sizer) uses(w *gen.Wire) bool { return scalars[w.Kind].fixed == 0 }

// A marshaler writes to bs, and advances n.
type marshaler struct{ *emitter }

func (m marshaler) tag(number int, t protowire.Type) { m.scalar(integer, tag(number, t)) }

func (m marshaler) scalar(primitive scalar, value string) {
	m.Line("n += %s.Marshal(%s, bs[n:])", primitive.serializer, value)
}

func (m marshaler) record(r *gen.Record, pointer string) {
	m.Check("n, err = %s(%s, bs, n)", m.function("Marshal", r), pointer)
}

func (m marshaler) delimited(content func()) {
	m.Line("{\nn++\nstart := n")
	content()
	m.Line("n = endDelimited(bs, start, n)\n}")
}

func (m marshaler) form(src string, t *schema.Type) { m.Form(src, t) }

func (marshaler) uses(*gen.Wire) bool { return true }
