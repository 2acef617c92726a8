package capnp

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// A writer prints the calls to the setters. A struct is allocated first and filled in place.
type writer struct{ *builder.Code }

func writeWriters(job *gen.Job) error {
	c := writer{&builder.Code{File: job.NewFile(module), Fail: "return err"}}
	for _, r := range job.Records {
		if !r.HasFunctions() {
			continue
		}
		c.Line("// Write%s fills dst, which is new.", r.Name)
		c.Func("func Write%s(dst wire.%[1]s, src *%s) error", r.Name, c.Type(r.Source))
		c.fields(r)
		c.Line("return nil\n}\n")
	}
	for _, root := range job.Roots {
		c.Func("func writeRoot%s(segment *capnp.Segment, v any) error", root.Name)
		c.Fetch("root", "wire.NewRoot%s(segment)", root.Name)
		c.Line("return Write%s(root, v.(*%s))\n}\n", root.Name, c.Type(root.Type))
	}
	return job.Save("write.go", c.File)
}

// fields leaves a union as it is for a nil, since a new one holds its first member, null.
func (c writer) fields(r *gen.Record) {
	write := func(f *gen.Field, src string) { c.value(builder.Place{Record: "dst", Field: f}, src, f.Wire) }
	if r.Role == gen.Union {
		c.EachCase(r, gen.Deref("src"), "return ", write)
		return
	}
	for _, f := range r.Fields {
		write(f, f.In("src"))
	}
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
	defer c.If(builder.Present(src, w))()
	dst, src := c.allocate(at), builder.Target(src, w)
	if r := w.Elem.Record; r.Role != gen.Timestamp {
		c.Check("Write%s(%s, %s)", r.Name, dst, gen.Addr(src))
		return
	}
	seconds, nanos := c.Instant(src, w.Elem.Source)
	c.Line("%s.SetSeconds(%s)\n%[1]s.SetNanos(%[3]s)", dst, seconds, nanos)
}

func (c writer) list(at builder.Place, src string, w *gen.Wire) {
	// In a union, it is making the list that selects the case.
	if w.Source.Kind != schema.Array && at.Field.Case == nil {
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
	c.Line("%s := 0", at.Index)
	c.RangeMap(pair[0], c.Type(w.Source.Key), pair[1], c.Type(w.Source.Elem), src)
	entry := c.allocate(at)
	for i, f := range w.Elem.Elem.Record.Fields {
		c.value(builder.Place{Record: entry, Field: f}, pair[i], f.Wire)
	}
	c.Line("%s++\n}", at.Index)
}
