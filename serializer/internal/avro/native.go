package goavro

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/avro"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// nativeTypes has the Go type in which the library holds each of Avro's primitives.
var nativeTypes = map[string]string{
	"boolean": "bool", "int": "int32", "long": "int64", "float": "float32", "double": "float64", "string": "string", "bytes": "[]byte",
}

// holdsBytes reports whether a value of t keeps a slice that the library decoded, and whether its native form does.
func holdsBytes(t *schema.Type) (value, native bool) {
	for _, inner := range t.All() {
		switch inner.Kind {
		case schema.Bytes:
			return true, true
		case schema.Uint, schema.Uint64, schema.Uintptr:
			native = true
		case schema.Array:
			native = native || inner.IsByteArray()
		case schema.Opaque:
			native = native || inner.Forms[0] == schema.Binary || inner.Forms[0] == schema.Gob
		}
	}
	return false, native
}

// A converter prints the functions between Go values and the library's maps and lists.
type converter struct{ manual.Printer }

const reuseSource = `// mapIn returns the map that old holds, or a new one for n entries.
func mapIn(old any, n int) map[string]any {
	if m, _ := old.(map[string]any); m != nil {
		return m
	}
	return make(map[string]any, n)
}

// listIn returns a []any of n elements, in the memory of the one that old holds if that has room.
func listIn(old any, n int) any {
	switch list, ok := old.([]any); {
	case !ok || cap(list) < n:
		return make([]any, n)
	case len(list) != n:
		return list[:n]
	}
	return old // which saves boxing it again
}`

func writeConverters(job *gen.Job) error {
	c := &converter{manual.Printer{File: job.NewFile("encoding/binary")}}
	for _, r := range job.Records {
		if r.HasFunctions() {
			c.functions(r)
		}
	}
	c.Line("%s", reuseSource)
	return job.Save("convert.go", c.File)
}

func (c *converter) functions(r *gen.Record) {
	c.Fail = "return nil, err"
	c.Line("// %sToNative returns v in the library's form, which may share memory with v.", r.Name)
	c.Line("func %sToNative(v *%s) (map[string]any, error) { return refill%[1]s(nil, v) }\n", r.Name, c.Type(r.Source))
	c.Line("// refill%s is %[1]sToNative in the maps and lists of old, which is nil or an earlier result.", r.Name)
	c.Line("func refill%s(old any, v *%s) (_ map[string]any, err error) {", r.Name, c.Type(r.Source))
	c.Line("record := mapIn(old, %d)", len(r.Fields))
	for _, f := range r.Fields {
		c.to(member("record", f), f.In("v"), f.Wire)
	}
	c.Line("return record, nil\n}\n")

	c.Fail = "return err"
	c.Line("// %sFromNative fills the zero value at v from a record that the library decoded with our schema.", r.Name)
	c.Line("func %sFromNative(v *%s, record map[string]any) error {", r.Name, c.Type(r.Source))
	for _, f := range r.Fields {
		c.from(f.In("v"), member("record", f), f.Wire)
	}
	c.Line("return nil\n}\n")
}

func member(record string, f *gen.Field) string {
	return fmt.Sprintf("%s[%q]", record, avro.FieldName(f))
}

// to prints statements that set dst, of type any, from the Go value src.
// They overwrite the maps and lists that an earlier value left in dst.
func (c *converter) to(dst, src string, w *gen.Wire) {
	switch native := nativeTypes[avro.TypeName(w)]; {
	case w.Record != nil && w.Record.Role == gen.Timestamp:
		instant := gen.Convert("time.Time", c.Type(w.Source), src)
		if instant == gen.Plainly(src) {
			instant = src
		}
		c.Line("{\ninstant := mapIn(%s, 2)", dst)
		c.Line(`instant["seconds"], instant["nanos"] = %s(), int32(%s())`, gen.Select(instant, "Unix"), gen.Select(instant, "Nanosecond"))
		c.Line("%s = instant\n}", dst)
	case w.Record != nil:
		c.Check("%s, err = refill%s(%[1]s, %[3]s)", dst, w.Record.Name, gen.Addr(src))
	case w.Source.Kind == schema.Opaque:
		c.Line("{")
		c.Form(src, w.Source)
		c.Line("%s = %s\n}", dst, gen.Convert(native, "[]byte", "form"))
	case w.Source.IsByteArray():
		c.Line("%s = %s[:]", dst, src)
	case w.Kind == schema.Uint64:
		c.Line("%s = binary.BigEndian.AppendUint64(make([]byte, 0, 8), %s)", dst, gen.Convert("uint64", c.Type(w.Source), src))
	case w.Kind == schema.Pointer:
		c.toUnion(dst, src, w)
	case w.Kind == schema.Map:
		c.toMap(dst, src, w)
	case w.Kind == schema.Slice:
		c.toList(dst, src, w)
	default:
		c.Line("%s = %s", dst, gen.Convert(native, c.Type(w.Source), src))
	}
}

func (c *converter) toUnion(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	c.Line("if %s == nil {\n%s = nil\n} else {\n%s := mapIn(%[2]s, 1)", gen.Plainly(src), dst, name("union"))
	c.to(fmt.Sprintf("%s[%q]", name("union"), avro.TypeName(w.Elem)), gen.Deref(src), w.Elem)
	c.Line("%s = %s\n}", dst, name("union"))
}

func (c *converter) toMap(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	pairs, key := name("pairs"), gen.Convert("string", c.Type(w.Source.Key), name("key"))
	c.Line("{\n%s := mapIn(%s, len(%s))\nclear(%[1]s)", pairs, dst, gen.Plainly(src))
	c.Line("for %s, %s := range %s {", name("key"), name("value"), gen.Plainly(src))
	if w.Source.Key.Kind == schema.Opaque {
		c.Form(name("key"), w.Source.Key)
		key = name("text")
		c.Line("%s := string(form)", key)
	}
	c.to(pairs+"["+key+"]", name("value"), w.Elem)
	c.Line("}\n%s = %s\n}", dst, pairs)
}

func (c *converter) toList(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	boxed, list, index := name("boxed"), name("list"), name("i")
	element := list + "[" + index + "]"
	c.Line("{\n%s := listIn(%s, len(%s))\n%s := %[1]s.([]any)", boxed, dst, gen.Plainly(src), list)
	if w.Source.Kind == schema.Map {
		entry, fields := name("entry"), w.Elem.Record.Fields
		c.Line("%s := 0\nfor %s, %s := range %s {", index, name("key"), name("value"), gen.Plainly(src))
		c.Line("%s := mapIn(%s, 2)", entry, element)
		c.to(member(entry, fields[0]), name("key"), fields[0].Wire)
		c.to(member(entry, fields[1]), name("value"), fields[1].Wire)
		c.Line("%s = %s\n%s++", element, entry, index)
	} else {
		c.Line("for %s := range %s {", index, list)
		c.to(element, src+"["+index+"]", w.Elem)
	}
	c.Line("}\n%s = %s\n}", dst, boxed)
}

// from prints statements that set the Go value dst, which is zero, from src, of type any.
func (c *converter) from(dst, src string, w *gen.Wire) {
	set := func(from, expr string) {
		c.Line("%s = %s", gen.Plainly(dst), gen.Convert(c.Type(w.Source), from, expr))
	}
	switch native := nativeTypes[avro.TypeName(w)]; {
	case w.Record != nil && w.Record.Role == gen.Timestamp:
		c.Line("{\ninstant := %s.(map[string]any)", src)
		set("time.Time", `time.Unix(instant["seconds"].(int64), int64(instant["nanos"].(int32))).UTC()`)
		c.Line("}")
	case w.Record != nil:
		c.Check("err := %sFromNative(%s, %s.(map[string]any))", w.Record.Name, gen.Addr(dst), src)
	case w.Source.Kind == schema.Opaque:
		c.fromForm(dst, gen.Convert("[]byte", native, src+".("+native+")"), w.Source)
	case w.Source.IsByteArray():
		c.Line("copy(%s[:], %s.([]byte))", dst, src)
	case w.Kind == schema.Uint64:
		set("uint64", "binary.BigEndian.Uint64("+src+".([]byte))")
	case w.Kind == schema.Pointer:
		name, done := c.Nest()
		defer done()
		c.Line("if %s, ok := %s.(map[string]any); ok {\n%s = new(%s)", name("union"), src, gen.Plainly(dst), c.Type(w.Source.Elem))
		c.from(gen.Deref(dst), fmt.Sprintf("%s[%q]", name("union"), avro.TypeName(w.Elem)), w.Elem)
		c.Line("}")
	case w.Source.Kind == schema.Map:
		c.fromMap(dst, src, w)
	case w.Kind == schema.Slice:
		c.fromList(dst, src, w)
	default:
		set(native, src+".("+native+")")
	}
}

func (c *converter) fromForm(dst, form string, t *schema.Type) {
	c.Line("{\nform := %s", form)
	c.FromBytes(dst, "form", t)
	c.Line("}")
}

func (c *converter) fromMap(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	pairs, key, value, native := name("pairs"), name("key"), name("value"), "[]any"
	if w.Kind == schema.Map {
		native = "map[string]any"
	}
	c.Line("if %s := %s.(%s); len(%[1]s) > 0 {", pairs, src, native)
	c.Line("%s = make(%s, len(%s))", gen.Plainly(dst), c.Type(w.Source), pairs)
	declare := fmt.Sprintf("var %s %s\nvar %s %s", key, c.Type(w.Source.Key), value, c.Type(w.Source.Elem))
	if w.Kind == schema.Map {
		c.Line("for %s, %s := range %s {\n%s", name("text"), name("native"), pairs, declare)
		if w.Source.Key.Kind == schema.Opaque {
			c.fromForm(key, "[]byte("+name("text")+")", w.Source.Key)
		} else {
			c.Line("%s = %s", key, gen.Convert(c.Type(w.Source.Key), "string", name("text")))
		}
		c.from(value, name("native"), w.Elem)
	} else {
		entry, fields := name("entry"), w.Elem.Record.Fields
		c.Line("for _, %[1]s := range %[2]s {\n%[3]s := %[1]s.(map[string]any)\n%[4]s", name("native"), pairs, entry, declare)
		c.from(key, member(entry, fields[0]), fields[0].Wire)
		c.from(value, member(entry, fields[1]), fields[1].Wire)
	}
	c.Line("%s[%s] = %s\n}\n}", dst, key, value)
}

func (c *converter) fromList(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	list, index := name("list"), "["+name("i")+"]"
	c.Line("if %s := %s.([]any); len(%[1]s) > 0 {", list, src)
	if w.Source.Kind == schema.Array {
		c.CheckLength("len("+list+")", w.Source)
	} else {
		c.Line("%s = make(%s, len(%s))", gen.Plainly(dst), c.Type(w.Source), list)
	}
	c.Line("for %s := range %s {", name("i"), list)
	c.from(dst+index, list+index, w.Elem)
	c.Line("}\n}")
}
