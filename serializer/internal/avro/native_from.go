package avro

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// WriteFromNative adds to f the functions from maps and lists to Go values.
func WriteFromNative(f *gen.File, l *gen.Layout) {
	f.Import("encoding/binary")
	c := &converter{manual.Printer{File: f, Fail: "return err"}}
	for _, r := range l.Records {
		if r.HasFunctions() {
			c.fromRecord(r)
		}
	}
}

// ReadUnion returns the call that sets the interface at dst from a union in its tagged form.
func ReadUnion(union *gen.Record, dst, tagged string) string {
	return fmt.Sprintf("caseOf%s(%s, %s)", union.Name, dst, tagged)
}

func (c *converter) fromRecord(r *gen.Record) {
	c.Line("// %sFromNative fills the zero value at v from a record that the library decoded with our schema.", r.Name)
	c.Line("func %sFromNative(v *%s, record map[string]any) error {", r.Name, c.Type(r.Source))
	if r.Role == gen.Union {
		c.Line("return %s\n}\n", ReadUnion(r, "v", fmt.Sprintf("record[%q]", unionField)))
		c.fromCase(r)
		return
	}
	for _, f := range r.Fields {
		c.from(f.In("v"), member("record", f), f.Wire)
	}
	c.Line("return nil\n}\n")
}

func (c *converter) fromCase(union *gen.Record) {
	c.Line("func %s error {", ReadUnion(union, "v *"+c.Type(union.Source), "tagged any"))
	c.Line("cases, _ := tagged.(map[string]any) // one case, or none for null")
	c.Line("for name, decoded := range cases {\nswitch name {")
	for _, f := range union.Fields {
		c.Line("case %q:", TypeName(f.Wire))
		c.SetCase(union, f, gen.Deref("v"), func(held string) { c.from(held, "decoded", f.Wire) })
	}
	c.Line("}\n}\nreturn nil\n}\n")
}

// from prints statements that set the Go value dst, which is zero, from src, of type any.
func (c *converter) from(dst, src string, w *gen.Wire) {
	set := func(from, expr string) {
		c.Line("%s = %s", gen.Plainly(dst), gen.Convert(c.Type(w.Source), from, expr))
	}
	switch native := nativeTypes[TypeName(w)]; {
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
		c.from(gen.Deref(dst), fmt.Sprintf("%s[%q]", name("union"), TypeName(w.Elem)), w.Elem)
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
	c.Line("var %s, %s %s", value, name("zero"), c.Type(w.Source.Elem)) // before the loop, as in RangeMap
	declare := fmt.Sprintf("var %s %s\n%s = %s", key, c.Type(w.Source.Key), value, name("zero"))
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
