package gen

import "github.com/serbench/serbench/internal/source/schema"

// from converts from a wire form to its Go value, which is zero.
func (c *converter) from(dst, src string, w *Wire) {
	switch source := w.Source; {
	case c.direct(dst, src, c.Type(source), c.Wire(w), w):
	case w.Kind == schema.Pointer:
		c.Line("if %s != nil {", Plainly(src))
		if !w.Required {
			c.Line("%s = new(%s)", Plainly(dst), c.Type(source.Elem))
			dst = Deref(dst)
		}
		c.from(dst, Deref(src), w.Elem)
		c.Line("}")
	case w.Kind == schema.Struct && w.Record.Role == Timestamp:
		seconds, nanos := Select(src, w.Record.Fields[0].GoName), Select(src, w.Record.Fields[1].GoName)
		c.Line("%s = %s", Plainly(dst), Convert(c.Type(source), "time.Time", "time.Unix("+seconds+", int64("+nanos+")).UTC()"))
	case w.Kind == schema.Int64 && source.Kind == schema.Time:
		c.Line("%s = %s", Plainly(dst), Convert(c.Type(source), "time.Time", "time.Unix(0, "+Plainly(src)+").UTC()"))
	case w.Kind == BigEndian:
		c.Line("%s = %s", Plainly(dst), Convert(c.Type(source), "uint64", "binary.BigEndian.Uint64("+src+"[:])"))
	case w.Kind == schema.Struct:
		c.check("%sFromWire(%s, %s)", w.Record.Name, Addr(dst), Addr(src))
	case source.Kind == schema.Opaque:
		// A message from before the field was added has nothing here.
		_, unmarshal := source.Forms[0].Methods()
		c.Line("if len(%s) > 0 {", Plainly(src))
		c.check("%s(%s)", Select(dst, unmarshal), Convert("[]byte", c.Wire(w), src))
		c.Line("}")
	case w.Kind == schema.Bytes:
		c.checkLength(src, source)
		c.Line("copy(%s[:], %s)", dst, Plainly(src))
	case w.Kind == schema.Map:
		c.Line("if %s != nil {\n%s = make(%s, len(%[1]s))", Plainly(src), Plainly(dst), c.Type(source))
		c.copyMap(dst, src, w, c.sourceType, c.Wire, c.from)
		c.Line("}")
	case source.Kind == schema.Map:
		c.fromEntries(dst, src, w)
	case source.Kind == schema.Pointer && c.Wire(w.Elem) == c.Type(source.Elem):
		c.Line("if len(%s) > 0 {\n%s = &%s[0]\n}", Plainly(src), Plainly(dst), src)
	case source.Kind == schema.Pointer:
		c.Line("if len(%s) > 0 {\n%s = new(%s)", Plainly(src), Plainly(dst), c.Type(source.Elem))
		c.from(Deref(dst), src+"[0]", w.Elem)
		c.Line("}")
	default:
		c.fromList(dst, src, w)
	}
}

func (c *converter) checkLength(src string, array *schema.Type) {
	c.Line("if n := len(%s); n != %d && n != 0 {", Plainly(src), array.Len)
	c.Line("return fmt.Errorf(\"got %%d elements for an array of %d\", n)\n}", array.Len)
}

func (c *converter) fromList(dst, src string, w *Wire) {
	name, done := c.Nest()
	defer done()
	if w.Source.Kind == schema.Slice {
		c.Line("if %s != nil {\n%s = make(%s, len(%s))", Plainly(src), Plainly(dst), c.Type(w.Source), Plainly(src))
		defer c.Line("}")
	} else if w.Kind == schema.Slice {
		c.checkLength(src, w.Source)
	}
	c.Line("for %s := range %s {", name("i"), Plainly(src))
	c.from(dst+"["+name("i")+"]", src+"["+name("i")+"]", w.Elem)
	c.Line("}")
}

func (c *converter) fromEntries(dst, src string, w *Wire) {
	name, done := c.Nest()
	defer done()
	element, entry := src+"["+name("i")+"]", w.Elem.Bare().Record
	c.Line("if %s != nil {\n%s = make(%s, len(%s))", Plainly(src), Plainly(dst), c.Type(w.Source), Plainly(src))
	c.Line("for %s := range %s {", name("i"), Plainly(src))
	c.Line("var %s %s\nvar %s %s", name("key"), c.Type(w.Source.Key), name("value"), c.Type(w.Source.Elem))
	c.fromField(name("key"), element, entry, entry.Fields[0])
	c.fromField(name("value"), element, entry, entry.Fields[1])
	c.Line("%s[%s] = %s\n}\n}", dst, name("key"), name("value"))
}
