package gen

import "github.com/serbench/serbench/internal/source/schema"

const (
	resizeSource = `// resize returns a list of n elements, in the memory of the old one if that has room.
func resize[T any](old []T, n int) []T {
	if old == nil || cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}
`
	takeSource = `// take returns a spare record. If there is none, it allocates n together.
func take[T any](spare *[]T, n int) *T {
	if len(*spare) == 0 {
		*spare = make([]T, n)
	}
	record := &(*spare)[0]
	*spare = (*spare)[1:]
	return record
}
`
)

// to converts from a Go value to its wire form, and leaves nothing of what dst
// held. A given place either always points into the source or never does, so
// writing into what dst points to cannot change an earlier value.
func (c *converter) to(dst, src string, w *Wire) {
	switch source := w.Source; {
	case c.direct(dst, src, c.Wire(w), c.Type(source), w):
	case w.Kind == schema.Pointer:
		c.toPointer(dst, src, w)
	case w.Kind == schema.Struct && w.Record.Role == Timestamp:
		instant := c.instant(src, source)
		c.Line("%s = %s()", Select(dst, w.Record.Fields[0].GoName), Select(instant, "Unix"))
		c.Line("%s = int32(%s())", Select(dst, w.Record.Fields[1].GoName), Select(instant, "Nanosecond"))
	case w.Kind == schema.Int64 && source.Kind == schema.Time:
		c.Line("%s = %s()", Plainly(dst), Select(c.instant(src, source), "UnixNano"))
	case w.Kind == BigEndian:
		c.Line("binary.BigEndian.PutUint64(%s[:], %s)", dst, Convert("uint64", c.Type(source), src))
	case w.Kind == schema.Struct:
		c.check("%sToWire(%s, %s)", w.Record.Name, Addr(dst), Addr(src))
	case source.Kind == schema.Opaque:
		marshal, _ := source.Forms[0].Methods()
		c.Line("{\nform, err := %s()\nif err != nil {\nreturn err\n}", Select(src, marshal))
		c.Line("%s = %s\n}", Plainly(dst), Convert(c.Wire(w), "[]byte", "form"))
	case w.Kind == schema.Bytes:
		c.Line("%s = %s[:]", Plainly(dst), src)
	case w.Kind == schema.Map:
		defer c.unlessNil(dst, src)()
		c.Line("if %s == nil {\n%[1]s = make(%s, len(%s))\n}\nclear(%[1]s)", Plainly(dst), c.Wire(w), Plainly(src))
		c.copyMap(dst, src, w, c.Wire, c.sourceType, c.toElement)
	case source.Kind == schema.Pointer && c.Wire(w.Elem) == c.Type(source.Elem):
		defer c.unlessNil(dst, src)()
		c.Line("%s = unsafe.Slice(%s, 1)", Plainly(dst), Plainly(src))
	case source.Kind == schema.Pointer:
		defer c.unlessNil(dst, src)()
		c.resize(dst, "1")
		c.to(dst+"[0]", Deref(src), w.Elem)
	case source.Kind == schema.Array && w.Kind == schema.Slice && c.Wire(w.Elem) == c.Type(source.Elem):
		c.Line("%s = %s[:]", Plainly(dst), src)
	default:
		c.toList(dst, src, w)
	}
}

// instant returns src, whose type may be defined from time.Time, as an operand of that type.
func (c *converter) instant(src string, t *schema.Type) string {
	if converted := Convert("time.Time", c.Type(t), src); converted != Plainly(src) {
		return converted
	}
	return src
}

// unlessNil opens a block that runs unless src is nil, and returns what closes it.
func (c *converter) unlessNil(dst, src string) (end func()) {
	c.Line("if %s == nil {\n%s = nil\n} else {", Plainly(src), Plainly(dst))
	return func() { c.Line("}") }
}

func (c *converter) resize(list, length string) {
	c.resizes = true
	c.Line("%s = resize(%[1]s, %s)", Plainly(list), length)
}

func (c *converter) toPointer(dst, src string, w *Wire) {
	if !w.Required || w.OmitsNil {
		defer c.unlessNil(dst, src)()
	}
	if !w.Required {
		src = Deref(src)
	}
	if c.Wire(w.Elem) == c.Type(w.Elem.Source) {
		c.Line("%s = %s", Plainly(dst), Addr(src))
		return
	}
	c.Line("if %s == nil {\n%[1]s = new(%s)\n}", Plainly(dst), c.Wire(w.Elem))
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

// fill converts into a record that exists already, and empties it for a nil.
func (c *converter) fill(record, src string, pointer *Wire) {
	if pointer.Required {
		c.to(record, src, pointer.Elem)
		return
	}
	c.Line("if %s == nil {\n%s = %s\n} else {", src, Plainly(record), c.layout.zero(c.File, pointer.Elem.Record))
	c.to(record, Deref(src), pointer.Elem)
	c.Line("}")
}

// toList makes a list from a slice, an array or a map. Records that it holds
// by pointer are allocated together.
func (c *converter) toList(dst, src string, w *Wire) {
	name, done := c.Nest()
	defer done()
	index := name("i")
	slab := isRecordPointer(w.Elem)
	nullable := slab && !c.heldByPointer(w.Elem) && !w.Elem.Required

	if w.Source.Kind == schema.Array {
		c.Line("{")
		defer c.Line("}")
	} else {
		defer c.unlessNil(dst, src)()
	}
	if w.Kind == schema.Slice {
		c.resize(dst, "len("+Plainly(src)+")")
	}
	if w.Source.Kind != schema.Map {
		// The compiler keeps locals in registers, and checks their bounds once.
		c.Line("%s, %s := %s[:len(%s)], %s[:]", name("to"), name("from"), dst, Plainly(src), src)
		dst, src = name("to"), name("from")
	}
	element := dst + "[" + index + "]"
	if slab {
		c.Line("var %s []%s", name("spare"), c.Wire(w.Elem.Elem))
	}
	if w.Source.Kind == schema.Map {
		c.Line("%s := 0\nfor %s, %s := range %s {", index, name("k"), name("v"), Plainly(src))
	} else {
		c.Line("for %s := range %s {", index, Plainly(src))
	}
	if nullable {
		c.Line("if %s[%s] == nil {\n%s = nil\ncontinue\n}", src, index, element)
	}
	if slab {
		c.takes = true
		c.Line("if %s == nil {\n%[1]s = take(&%s, len(%s)-%s)\n}", element, name("spare"), Plainly(src), index)
	}
	switch {
	case w.Source.Kind == schema.Map:
		entry := w.Elem.Bare().Record
		c.toField(element, name("k"), entry, entry.Fields[0])
		c.toField(element, name("v"), entry, entry.Fields[1])
		c.Line("%s++", index)
	case nullable:
		c.to(Deref(element), Deref(src+"["+index+"]"), w.Elem.Elem)
	case slab:
		c.fill(Deref(element), src+"["+index+"]", w.Elem)
	default:
		c.to(element, src+"["+index+"]", w.Elem)
	}
	c.Line("}")
}
