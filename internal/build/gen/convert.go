package gen

import (
	"fmt"
	"slices"
)

// WriteConverters writes the functions between the Go types and the wire
// types, once the generator has run. The adapters then work on wire types.
//
// Converters are on the clock: they size what they make beforehand, share
// memory with their source wherever the two types allow it, and use the records
// and lists of an earlier wire value if they are given one.
func (j *Job) WriteConverters() error {
	if !j.dialect.Twin {
		if err := j.readGoNames(); err != nil {
			return err
		}
	}
	j.converts = true
	c := &converter{File: j.NewFile("encoding/binary"), layout: j.Layout}
	for _, r := range slices.Concat(j.Records, j.Borrowed) {
		if r.HasFunctions() && !j.castable(wireOf(r)) {
			c.functions(r)
		}
	}
	for _, root := range j.Roots {
		if j.dialect.Accessors && root.Peek != nil {
			c.peek(root)
		}
	}
	if c.body.Len() == 0 {
		return nil
	}
	if c.resizes {
		c.Line("%s", resizeSource)
	}
	if c.takes {
		c.Line("%s", takeSource)
	}
	return j.Save("convert.go", c.File)
}

// A converter's methods print statements that set dst from src. Both are
// expressions that have an address.
type converter struct {
	*File
	layout *Layout
	record *Record // whose functions are being printed

	resizes, takes bool // which helpers the file needs
}

func (c *converter) functions(r *Record) {
	c.record = r
	source, wire := c.Type(r.Source), c.Record(r)
	c.Line("// %sToWire overwrites dst, which may then share memory with src.\n// dst is zero, or as an earlier call left it.", r.Name)
	c.Line("func %sToWire(dst *%s, src *%s) error {", r.Name, wire, source)
	if r.Role == Union {
		c.unionTo(r)
	} else {
		for _, f := range r.Fields {
			c.toField("dst", f.In("src"), r, f)
		}
	}
	c.Line("return nil\n}\n")

	c.Line("// %sFromWire fills the zero value at dst, which may then share memory with src.", r.Name)
	c.Line("func %sFromWire(dst *%s, src *%s) error {", r.Name, source, wire)
	if r.Role == Union {
		c.unionFrom(r)
	} else {
		for _, f := range r.Fields {
			c.fromField(f.In("dst"), "src", r, f)
		}
	}
	c.Line("return nil\n}\n")
}

// direct prints the conversions that take one statement in either direction.
func (c *converter) direct(dst, src, dstType, srcType string, w *Wire) bool {
	switch {
	case assignable(w):
		c.Line("%s = %s", Plainly(dst), Convert(dstType, srcType, src))
	case c.layout.castable(w):
		c.Line("%s = *(*%s)(unsafe.Pointer(%s))", Plainly(dst), dstType, Addr(src))
	default:
		return false
	}
	return true
}

func (c *converter) check(format string, args ...any) {
	c.Line("if err := %s; err != nil {\nreturn err\n}", fmt.Sprintf(format, args...))
}

// copyMap converts a map's keys and values with convert, in either direction, into the empty map dst.
func (c *converter) copyMap(dst, src string, w *Wire, dstType, srcType func(*Wire) string, convert func(dst, src string, w *Wire)) {
	name, done := c.Nest()
	defer done()
	if w.Elem.Bare().Record == c.record {
		c.Line("var %s, %s %s", name("value"), name("zero"), dstType(w.Elem))
		c.RangeMap(name("k"), srcType(w.Key), name("v"), srcType(w.Elem), src)
		c.Line("var %s %s\n%s = %s", name("key"), dstType(w.Key), name("value"), name("zero"))
	} else {
		c.Line("for %s, %s := range %s {", name("k"), name("v"), Plainly(src))
		c.Line("var %s %s\nvar %s %s", name("key"), dstType(w.Key), name("value"), dstType(w.Elem))
	}
	convert(name("key"), name("k"), w.Key)
	convert(name("value"), name("v"), w.Elem)
	c.Line("%s[%s] = %s\n}", dst, name("key"), name("value"))
}

// RangeMap opens a loop over a map. It declares the variables before the loop, because one that
// is declared within moves to the heap if a function passes its address to itself.
func (f *File) RangeMap(key, keyType, value, valueType, src string) {
	f.Line("var %s %s\nvar %s %s\nfor %[1]s, %[3]s = range %[5]s {", key, keyType, value, valueType, Plainly(src))
}

func (c *converter) sourceType(w *Wire) string { return c.Type(w.Source) }
