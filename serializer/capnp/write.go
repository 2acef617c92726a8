package capnp

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// A writer prints the calls to the setters. A struct is allocated first and filled in place.
type writer struct{ *builder.Code }

func writeWriters(job *gen.Job) error {
	c := writer{&builder.Code{File: job.NewFile(), Fail: "return err"}}
	for _, r := range job.Records {
		if !r.HasFunctions() {
			continue
		}
		c.Line("// Write%s fills dst, which is new.", r.Name)
		c.Func("func Write%s(dst wire.%[1]s, src *%s) error", r.Name, c.Type(r.Source))
		for _, f := range r.Fields {
			c.value(builder.Place{Record: "dst", Field: f}, f.In("src"), f.Wire)
		}
		c.Line("return nil\n}\n")
	}
	return job.Save("write.go", c.File)
}

func setter(at builder.Place, value string) string {
	if at.Index != "" {
		return at.List + ".Set(" + at.Index + ", " + value + ")"
	}
	return at.Record + ".Set" + at.Field.GoName + "(" + value + ")"
}

func (c writer) value(at builder.Place, src string, w *gen.Wire) {
	switch {
	case w.Kind == schema.Pointer:
		c.record(at, src, w)
	case w.Kind == schema.Slice:
		c.list(at, src, w)
	case w.Kind == schema.String && w.Source.Kind == schema.Opaque:
		c.Check("%s", setter(at, "string("+c.Leaf(src, at.Field, w)+")"))
	case w.Kind == schema.String, w.Kind == schema.Bytes:
		c.Check("%s", setter(at, c.Leaf(src, at.Field, w)))
	default:
		c.Line("%s", setter(at, c.Leaf(src, at.Field, w)))
	}
}

// allocate returns a variable for the struct at a place. A list has its structs already.
func (c writer) allocate(at builder.Place) string {
	name := c.Var(at.Field, "Struct")
	if at.Index != "" {
		c.Line("%s := %s", name, getter(at, ""))
		return name
	}
	return c.Fetch(name, "%s.New%s()", at.Record, at.Field.GoName)
}

func (c writer) record(at builder.Place, src string, w *gen.Wire) {
	if !w.Required {
		defer c.If(gen.Plainly(src) + " != nil")()
	}
	dst, src := c.allocate(at), builder.Target(src, w)
	if r := w.Elem.Record; r.Role != gen.Timestamp {
		c.Check("Write%s(%s, %s)", r.Name, dst, gen.Addr(src))
		return
	}
	seconds, nanos := c.Instant(src, w.Elem.Source)
	c.Line("%s.SetSeconds(%s)\n%[1]s.SetNanos(%[3]s)", dst, seconds, nanos)
}

func (c writer) list(at builder.Place, src string, w *gen.Wire) {
	if w.Source.Kind != schema.Array {
		defer c.If(gen.Plainly(src) + " != nil")()
	}
	at.List = c.Fetch(c.Var(at.Field, "List"), "%s.New%s(int32(len(%s)))", at.Record, at.Field.GoName, gen.Plainly(src))
	at.Index = c.Var(at.Field, "Index")
	if w.Source.Kind != schema.Map {
		c.Line("for %s := range %s {", at.Index, gen.Plainly(src))
		c.value(at, src+"["+at.Index+"]", w.Elem)
		c.Line("}")
		return
	}
	pair := []string{c.Var(at.Field, "Key"), c.Var(at.Field, "Value")}
	c.Line("%s := 0\nfor %s, %s := range %s {", at.Index, pair[0], pair[1], gen.Plainly(src))
	entry := c.allocate(at)
	for i, f := range w.Elem.Elem.Record.Fields {
		c.value(builder.Place{Record: entry, Field: f}, pair[i], f.Wire)
	}
	c.Line("%s++\n}", at.Index)
}
