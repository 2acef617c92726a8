package gen

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// toField converts src into a field of the record dst.
func (c *converter) toField(dst, src string, r *Record, f *Field) {
	if !c.hidesFields(r) {
		c.to(c.wireField(dst, r, f), src, f.Wire)
		return
	}
	name, done := c.Nest()
	defer done()
	w := f.Wire
	if isOptionalScalar(w) {
		c.Line("if %s == nil {\n%s.Clear%s()\n} else {", Plainly(src), dst, f.GoName)
		src, w = Deref(src), w.Elem
	} else {
		c.Line("{")
	}
	if w.Elem != nil { // an earlier call's memory can serve again
		c.Line("%s := %s.Get%s()", name("field"), dst, f.GoName)
	} else {
		c.Line("var %s %s", name("field"), c.Wire(w))
	}
	c.to(name("field"), src, w)
	c.Line("%s.Set%s(%s)\n}", dst, f.GoName, name("field"))
}

// fromField converts a field of the record src into dst.
func (c *converter) fromField(dst, src string, r *Record, f *Field) {
	switch {
	case c.hidesFields(r):
		c.fromGetter(dst, src, f)
	case c.layout.dialect.Pooled && (f.Wire.Kind == schema.Slice || f.Wire.Kind == schema.Bytes):
		c.fromPooled(dst, c.wireField(src, r, f), f.Wire)
	default:
		c.from(dst, c.wireField(src, r, f), f.Wire)
	}
}

func (c *converter) wireField(record string, r *Record, f *Field) string {
	if c.layout.isDefinedBox(r) {
		return Deref(fmt.Sprintf("(*%s)(%s)", c.Wire(f.Wire), record))
	}
	return record + "." + f.GoName
}

func (c *converter) hidesFields(r *Record) bool { return c.layout.dialect.Accessors && r.Package == "" }

func isOptionalScalar(w *Wire) bool { return w.Kind == schema.Pointer && w.Elem.Record == nil }

func (c *converter) fromGetter(dst, src string, f *Field) {
	name, done := c.Nest()
	defer done()
	w := f.Wire
	if isOptionalScalar(w) {
		c.Line("if %s.Has%s() {\n%s = new(%s)", src, f.GoName, Plainly(dst), c.Type(w.Source.Elem))
		dst, w = Deref(dst), w.Elem
	} else {
		c.Line("{")
	}
	c.Line("%s := %s.Get%s()", name("field"), src, f.GoName)
	c.from(dst, name("field"), w)
	c.Line("}")
}

// fromPooled leaves an empty list nil, since whether src is nil depends on what the pool held before.
func (c *converter) fromPooled(dst, src string, w *Wire) {
	if assignable(w) {
		c.Line("%s = append(%[1]s, %s...)", Plainly(dst), src)
		return
	}
	c.Line("if len(%s) > 0 {", src)
	c.from(dst, src, w)
	c.Line("}")
}

// peek calls only the getters on the way to the peek field, so a lazy message decodes no more.
func (c *converter) peek(root *RootRecord) {
	c.Line("// Peek%s converts one field.", root.Name)
	c.Line("func Peek%s(dst *%s, src *%s) error {", root.Name, c.Type(root.Type), c.Record(root.Record))
	dst, src, r := "dst", "src", root.Record
	for i, step := range root.Peek {
		f := r.Fields[slices.IndexFunc(r.Fields, func(f *Field) bool { return f.Source == step })]
		dst = f.In(dst)
		if i == len(root.Peek)-1 {
			c.fromField(dst, src, r, f)
		} else {
			src, r = src+".Get"+f.GoName+"()", f.Wire.Bare().Record
		}
	}
	c.Line("return nil\n}\n")
}
