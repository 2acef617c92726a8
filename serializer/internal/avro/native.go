package avro

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// nativeTypes has the Go type in which goavro and twmb/avro hold each of Avro's primitives.
var nativeTypes = map[string]string{
	"boolean": "bool", "int": "int32", "long": "int64", "float": "float32", "double": "float64", "string": "string", "bytes": "[]byte",
	"long." + timestamp: "time.Time",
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

// WriteToNative adds to f the functions from Go values to maps and lists.
func WriteToNative(f *gen.File, l *gen.Layout) {
	f.Import("encoding/binary")
	c := &converter{manual.Printer{File: f, Fail: "return nil, err"}}
	for _, r := range l.Records {
		if r.HasFunctions() {
			c.toRecord(r)
		}
	}
	c.Line("%s\n", reuseSource)
}

func (c *converter) toRecord(r *gen.Record) {
	c.Line("// %sToNative returns v in the library's form, which may share memory with v.", r.Name)
	c.Line("func %sToNative(v *%s) (map[string]any, error) { return refill%[1]s(nil, v) }\n", r.Name, c.Type(r.Source))
	c.Line("// refill%s is %[1]sToNative in the maps and lists of old, which is nil or an earlier result.", r.Name)
	c.Line("func refill%s(old any, v *%s) (_ map[string]any, err error) {", r.Name, c.Type(r.Source))
	if r.Role == gen.Union {
		c.toCase(r)
	} else {
		c.Line("record := mapIn(old, %d)", len(r.Fields))
		for _, f := range r.Fields {
			c.to(member("record", f), f.In("v"), f.Wire)
		}
	}
	c.Line("return record, nil\n}\n")
}

// toCase makes the case anew, since the last may have been another.
func (c *converter) toCase(union *gen.Record) {
	c.Line("record := mapIn(old, 1)\nvar name string\nvar native any")
	c.EachCase(union, gen.Deref("v"), "return nil, ", func(f *gen.Field, held string) {
		c.Line("name = %q", TypeName(f.Wire))
		c.to("native", held, f.Wire)
	})
	c.Line("if native != nil {\nnative = map[string]any{name: native}\n}\nrecord[%q] = native", unionField)
}

func member(record string, f *gen.Field) string {
	return fmt.Sprintf("%s[%q]", record, FieldName(f))
}

// to prints statements that set dst, of type any, from the Go value src.
// They overwrite the maps and lists that an earlier value left in dst.
func (c *converter) to(dst, src string, w *gen.Wire) {
	switch native := nativeTypes[TypeName(w)]; {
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
		c.toNullable(dst, src, w)
	case w.Kind == schema.Map:
		c.toMap(dst, src, w)
	case w.Kind == schema.Slice:
		c.toList(dst, src, w)
	default:
		c.Line("%s = %s", dst, gen.Convert(native, c.Type(w.Source), src))
	}
}

func (c *converter) toNullable(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	c.Line("if %s == nil {\n%s = nil\n} else {\n%s := mapIn(%[2]s, 1)", gen.Plainly(src), dst, name("union"))
	c.to(fmt.Sprintf("%s[%q]", name("union"), TypeName(w.Elem)), gen.Deref(src), w.Elem)
	c.Line("%s = %s\n}", dst, name("union"))
}

func (c *converter) toMap(dst, src string, w *gen.Wire) {
	name, done := c.Nest()
	defer done()
	pairs, key := name("pairs"), gen.Convert("string", c.Type(w.Source.Key), name("key"))
	c.Line("{\n%s := mapIn(%s, len(%s))\nclear(%[1]s)", pairs, dst, gen.Plainly(src))
	c.RangeMap(name("key"), c.Type(w.Source.Key), name("value"), c.Type(w.Source.Elem), src)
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
