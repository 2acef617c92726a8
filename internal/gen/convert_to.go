package gen

import "github.com/serbench/serbench/internal/schema"

// to converts from a Go value to its wire form.
func (c *converter) to(dst, src string, w *Wire) {
	switch source := w.Source; {
	case c.direct(dst, src, c.Wire(w), c.Type(source), w):
	case w.Kind == schema.Pointer:
		c.toPointer(dst, src, w)
	case w.Kind == schema.Struct && w.Record.Role == Timestamp:
		instant := Convert("time.Time", c.Type(source), src)
		if instant == Plainly(src) {
			instant = src
		}
		c.Line("%s = %s()", Select(dst, w.Record.Fields[0].GoName), Select(instant, "Unix"))
		c.Line("%s = int32(%s())", Select(dst, w.Record.Fields[1].GoName), Select(instant, "Nanosecond"))
	case w.Kind == schema.Struct:
		c.check("%sToWire(%s, %s)", w.Record.Name, Addr(dst), Addr(src))
	case source.Kind == schema.Opaque:
		marshal, _ := source.Forms[0].Methods()
		c.Line("{\nform, err := %s()\nif err != nil {\nreturn err\n}", Select(src, marshal))
		c.Line("%s = %s\n}", Plainly(dst), Convert(c.Wire(w), "[]byte", "form"))
	case w.Kind == schema.Bytes:
		c.Line("%s = %s[:]", Plainly(dst), src)
	case w.Kind == schema.Map:
		c.copyMap(dst, src, w, c.Wire, c.toElement)
	case source.Kind == schema.Pointer && c.Wire(w.Elem) == c.Type(source.Elem):
		c.Line("if %s != nil {\n%s = unsafe.Slice(%[1]s, 1)\n}", Plainly(src), Plainly(dst))
	case source.Kind == schema.Pointer:
		c.Line("if %s != nil {\n%s = make(%s, 1)", Plainly(src), Plainly(dst), c.Wire(w))
		c.to(dst+"[0]", Deref(src), w.Elem)
		c.Line("}")
	case source.Kind == schema.Array && w.Kind == schema.Slice && c.Wire(w.Elem) == c.Type(source.Elem):
		c.Line("%s = %s[:]", Plainly(dst), src)
	default:
		c.toList(dst, src, w)
	}
}

func (c *converter) toPointer(dst, src string, w *Wire) {
	if !w.Required {
		c.Line("if %s != nil {", Plainly(src))
		defer c.Line("}")
		src = Deref(src)
	}
	if c.Wire(w.Elem) == c.Type(w.Elem.Source) {
		c.Line("%s = %s", Plainly(dst), Addr(src))
		return
	}
	c.Line("%s = new(%s)", Plainly(dst), c.Wire(w.Elem))
	c.to(Deref(dst), src, w.Elem)
}

// heldByPointer reports whether an element is a record that must not be nil.
func (c *converter) heldByPointer(w *Wire) bool {
	return c.layout.dialect.StructPointers && isRecordPointer(w)
}

func isRecordPointer(w *Wire) bool {
	return w.Kind == schema.Pointer && !w.Verbatim && w.Elem.Record != nil
}

func (c *converter) toElement(dst, src string, w *Wire) {
	if !c.heldByPointer(w) {
		c.to(dst, src, w)
		return
	}
	c.Line("%s = new(%s)", dst, c.Wire(w.Elem))
	c.fill(Deref(dst), src, w)
}

// fill converts into a record that exists already, and leaves it empty for a nil.
func (c *converter) fill(record, src string, pointer *Wire) {
	if pointer.Required {
		c.to(record, src, pointer.Elem)
		return
	}
	c.Line("if %s != nil {", src)
	c.to(record, Deref(src), pointer.Elem)
	c.Line("}")
}

// toList makes a list from a slice, an array or a map. Records that it holds
// by pointer are allocated together.
func (c *converter) toList(dst, src string, w *Wire) {
	name, done := c.nest()
	defer done()
	index := name("i")
	element, slab := dst+"["+index+"]", isRecordPointer(w.Elem)
	nullable := slab && !c.heldByPointer(w.Elem) && !w.Elem.Required

	c.ifPresent(src, w.Source.Kind)
	if w.Kind == schema.Slice {
		c.Line("%s = make(%s, len(%s))", Plainly(dst), c.Wire(w), Plainly(src))
	}
	if slab {
		c.Line("%s := make([]%s, len(%s))", name("records"), c.Wire(w.Elem.Elem), Plainly(src))
	}
	if w.Source.Kind == schema.Map {
		c.Line("%s := 0\nfor %s, %s := range %s {", index, name("k"), name("v"), Plainly(src))
	} else {
		c.Line("for %s := range %s {", index, Plainly(src))
	}
	if nullable {
		c.Line("if %s[%s] == nil {\ncontinue\n}", src, index)
	}
	if slab {
		c.Line("%s = &%s[%s]", element, name("records"), index)
	}
	switch {
	case w.Source.Kind == schema.Map:
		entry := w.Elem.Bare().Record.Fields
		c.to(element+"."+entry[0].GoName, name("k"), entry[0].Wire)
		c.to(element+"."+entry[1].GoName, name("v"), entry[1].Wire)
		c.Line("%s++", index)
	case nullable:
		c.to(name("records")+"["+index+"]", Deref(src+"["+index+"]"), w.Elem.Elem)
	case slab:
		c.fill(name("records")+"["+index+"]", src+"["+index+"]", w.Elem)
	default:
		c.to(element, src+"["+index+"]", w.Elem)
	}
	c.Line("}\n}")
}
