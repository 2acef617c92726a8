package protobufmus

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// readFields prints the loop that reads all of bs into the slots.
func (e *emitter) readFields(slots []slot) {
	name, done := e.Nest()
	defer done()
	// An array has no length to append at, so a variable counts its elements.
	counter := func(s slot) string { return name(fmt.Sprintf("field%dLen", s.number)) }
	isArray := func(s slot) bool { return s.wire.Kind == schema.Slice && e.kind(s.wire) == schema.Array }
	for _, s := range slots {
		if isArray(s) {
			e.Line("%s := 0", counter(s))
		}
	}
	e.Line("for len(bs) > 0 {")
	e.take("tag", "varint.Uint64.Unmarshal")
	e.Line("switch tag {")
	for _, s := range slots {
		e.Line("case %s:", tag(s.number, wireType(s.wire)))
		switch {
		case e.kind(s.wire) == schema.Map:
			e.readEntry(s)
		case s.wire.Kind == schema.Slice:
			e.readList(s, counter(s))
		default:
			e.read(s.expr, s.wire)
		}
	}
	e.Line("default:")
	e.Check("bs, err = skipField(tag, bs)")
	e.Line("}\n}")
	for _, s := range slots {
		if isArray(s) {
			e.Line("if %s > 0 {", counter(s))
			e.CheckLength(counter(s), s.wire.Source)
			e.Line("}")
		}
	}
}

// take declares a variable with what a function reads from the start of bs, and drops those bytes.
func (e *emitter) take(variable, function string) {
	e.Line("%s, n, err := %s(bs)\nif err != nil {\nreturn err\n}\nbs = bs[n:]", variable, function)
}

// read prints statements that read one value into dst.
func (e *emitter) read(dst string, w *gen.Wire) {
	switch kind := e.kind(w); kind {
	case schema.Struct:
		e.take("view", "viewDelimited")
		e.Check("err := %s(%s, view)", e.function("Unmarshal", w.Record), e.address(dst, w))
	case schema.Pointer:
		e.Line("if %[1]s == nil {\n%[1]s = new(%[2]s)\n}", gen.Plainly(dst), e.goType(w.Elem))
		e.read(gen.Deref(dst), w.Elem)
	case schema.Opaque, schema.Array:
		e.take("view", "viewDelimited")
		e.FromBytes(dst, "view", w.Source)
	case schema.Bool: // ord.Bool takes only 0 and 1, and protobuf any varint
		e.take("x", "varint.Uint64.Unmarshal")
		e.Line("%s = x != 0", gen.Plainly(dst))
	default:
		primitive := scalars[w.Kind]
		e.take("x", primitive.serializer+".Unmarshal")
		e.Line("%s = %s", gen.Plainly(dst), gen.Convert(e.goType(w), primitive.goType, "x"))
	}
}

// readList reads numbers whether or not they are packed, as protobuf requires.
func (e *emitter) readList(s slot, counter string) {
	if !isPacked(s.wire) {
		e.readElement(s, counter)
		return
	}
	e.take("view", "viewDelimited")
	if e.kind(s.wire) == schema.Slice {
		count := "countVarints(view)"
		if fixed := scalars[s.wire.Elem.Kind].fixed; fixed > 1 {
			count = fmt.Sprintf("len(view)/%d", fixed)
		}
		e.Line("%[1]s = slices.Grow(%[1]s, %[2]s)", gen.Plainly(s.expr), count)
	}
	e.Line("for bs := view; len(bs) > 0; {")
	e.readElement(s, counter)
	e.Line("}\ncase %s:", tag(s.number, wireType(s.wire.Elem)))
	e.readElement(s, counter)
}

func (e *emitter) readElement(s slot, counter string) {
	list, elem := gen.Plainly(s.expr), e.held(s.wire.Elem)
	switch {
	case e.kind(s.wire) == schema.Array:
		e.Line("if %s == len(%s) {", counter, list)
		e.Line("return errors.New(\"got too many elements for an array of %d\")\n}", s.wire.Source.Len)
		e.read(s.expr+"["+counter+"]", elem)
		e.Line("%s++", counter)
	case e.kind(elem) == schema.Pointer, e.kind(elem).IsScalar():
		e.Line("var element %s", e.goType(elem))
		e.read("element", elem)
		e.Line("%[1]s = append(%[1]s, element)", list)
	default: // filled in place, which saves a copy
		e.Line("%[1]s = append(%[1]s, make([]%[2]s, 1)...)", list, e.goType(elem))
		e.read(fmt.Sprintf("%s[len(%s)-1]", s.expr, list), elem)
	}
}

func (e *emitter) readEntry(s slot) {
	name, done := e.Nest()
	defer done()
	entry := e.entry(s.wire, name("key"), name("value"))
	e.take("view", "viewDelimited")
	for _, part := range entry {
		e.Line("var %s %s", part.expr, e.goType(part.wire))
	}
	e.Line("bs := view")
	e.readFields(entry)
	e.Line("if %[1]s == nil {\n%[1]s = %[2]s{}\n}", gen.Plainly(s.expr), e.goType(s.wire))
	e.Line("%s[%s] = %s", s.expr, entry[0].expr, entry[1].expr)
}
