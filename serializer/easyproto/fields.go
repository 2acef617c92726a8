package easyproto

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protocode"
)

// A writer is a [protocode.Writer] that appends to the MessageMarshaler mm.
type writer struct{ *emitter }

func (w writer) Scalar(number int, wire *gen.Wire, value string) {
	c := w.callOf(wire)
	w.Line("mm.Append%s(%d, %s)", c.name, number, gen.Convert(c.goType, string(wire.Kind), value))
}

func (w writer) Message(number int, r *gen.Record, pointer string) {
	if w.CanFail(r) {
		w.Line("if err := %s(%s, mm.AppendMessage(%d)); err != nil {\nreturn err\n}", w.Function("Marshal", r), pointer, number)
	} else {
		w.Line("_ = %s(%s, mm.AppendMessage(%d))", w.Function("Marshal", r), pointer, number)
	}
}

func (w writer) Pair(number int, content func(protocode.Writer)) {
	w.Line("mm := mm.AppendMessage(%d)", number)
	content(w)
}

func (w writer) Packed(list protocode.Slot) {
	c, numbers := w.callOf(list.Wire.Elem), list.Expr+"[:]"
	if !w.takesAsIs(list.Wire) {
		w.Line("numbers := make([]%s, len(%s))", c.goType, gen.Plainly(list.Expr))
		w.Line("for i, x := range %s {\nnumbers[i] = %s(x)\n}", numbers, c.goType)
		numbers = "numbers"
	}
	w.Line("mm.Append%ss(%d, %s)", c.name, list.Number, numbers)
}

func (writer) Uses(*gen.Wire) bool { return true }

func (writer) Fail() string { return "return err" }

// A reader is a [protocode.Reader] that reads through the FieldContext fc.
type reader struct{ *emitter }

func (r reader) get(variable, method string) {
	r.Line("%s, ok := fc.%s\nif !ok {\nreturn wrongType(fc.FieldNum)\n}", variable, method)
}

func (r reader) Loop(cases func()) {
	r.Line("var fc easyproto.FieldContext\nfor len(bs) > 0 {\nvar err error")
	r.Check("bs, err = fc.NextField(bs)")
	r.Line("switch fc.FieldNum {")
	cases()
	r.Line("}\n}")
}

func (r reader) Case(number int, _ *gen.Wire) { r.Line("case %d:", number) }

func (r reader) Scalar(w *gen.Wire) (value, goType string) {
	c := r.callOf(w)
	r.get("x", c.name+"()")
	switch {
	case r.clones && w.Kind == schema.String:
		return "strings.Clone(x)", c.goType
	case r.clones && w.Kind == schema.Bytes:
		return "bytes.Clone(x)", c.goType
	}
	return "x", c.goType
}

func (r reader) Message() { r.get("view", "MessageData()") }

func (r reader) Bytes() { r.get("view", "Bytes()") }

func (r reader) Numbers(list protocode.Slot, add func(value, goType string)) {
	c, dst := r.callOf(list.Wire.Elem), gen.Plainly(list.Expr)
	isSlice := r.Kind(list.Wire) == schema.Slice
	r.Case(list.Number, list.Wire)
	if isSlice && r.takesAsIs(list.Wire) {
		r.get("numbers", "Unpack"+c.name+"s("+dst+")")
		r.Line("%s = numbers", dst)
		return
	}
	r.get("numbers", "Unpack"+c.name+"s(nil)")
	if isSlice {
		r.Line("%[1]s = slices.Grow(%[1]s, len(numbers))", dst)
	}
	r.Line("for _, x := range numbers {")
	add("x", c.goType)
	r.Line("}")
}
