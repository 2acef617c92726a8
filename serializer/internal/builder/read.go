package builder

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Accessors spell how a library reads a place. Each may print statements, and
// returns expressions. An empty "present" means that the thing is always there.
type Accessors interface {
	Scalar(at Place) string
	Bytes(c *Code, at Place, kind schema.Kind) string // of a string too; they point into the message
	Record(c *Code, at Place, r *gen.Record) (record, present string)
	List(c *Code, at Place) (list, length, present string)

	// Which returns what to switch on for the union in the variable src, and Case the value for one of its fields.
	Which(c *Code) string
	Case(union *gen.Record, f *gen.Field) string
}

// WriteReaders writes read.go, with ReadX for each record and PeekX for each
// root that has a peek field, and unsafe.go, with UnsafeReadX and UnsafePeekX.
// Each takes a pointer to the Go value and the record's accessor.
func WriteReaders(job *gen.Job, accessors Accessors, imports ...string) error {
	owning := &reader{Accessors: accessors, c: &Code{File: job.NewFile(imports...), Fail: "return err"}}
	if err := job.Save("read.go", owning.file(job)); err != nil {
		return err
	}
	aliasing := &reader{Accessors: accessors, c: &Code{File: job.NewFile(imports...), Fail: "return err"}, prefix: "Unsafe"}
	aliasing.c.Line("func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }\n")
	return job.Save("unsafe.go", aliasing.file(job))
}

// A reader's methods print statements that set dst, which is zero.
type reader struct {
	Accessors
	c      *Code
	prefix string // of the functions whose results point into the message
}

func (r *reader) aliases() bool { return r.prefix != "" }

func (r *reader) file(job *gen.Job) *gen.File {
	for _, record := range job.Records {
		if !record.HasFunctions() {
			continue
		}
		r.open("Read", "fills the zero value at dst", record)
		if record.Role == gen.Union {
			r.union(record)
		} else {
			r.fields(record)
		}
		r.c.Line("return nil\n}\n")
	}
	for _, root := range job.Roots {
		if root.Peek != nil {
			r.peek(root)
		}
	}
	return r.c.File
}

func (r *reader) fields(record *gen.Record) {
	for _, f := range record.Fields {
		r.value(f.In("dst"), Place{Record: "src", Field: f}, f.Wire)
	}
}

// union leaves the interface nil for a case that a later schema added.
func (r *reader) union(record *gen.Record) {
	r.c.Line("switch %s {", r.Which(r.c))
	for _, f := range record.Fields {
		r.c.Line("case %s:", r.Case(record, f))
		r.c.SetCase(record, f, gen.Deref("dst"), func(held string) { r.value(held, Place{Record: "src", Field: f}, f.Wire) })
	}
	r.c.Line("}")
}

// open takes the accessor by value, since a pointer would escape in a recursive type.
func (r *reader) open(verb, does string, record *gen.Record) {
	name := r.prefix + verb + record.Name
	if r.aliases() {
		does += ", which then points into the message"
	}
	r.c.Line("// %s %s.", name, does)
	r.c.Func("func %s(dst *%s, src wire.%s) error", name, r.c.Type(record.Source), record.Name)
}

func (r *reader) value(dst string, at Place, w *gen.Wire) {
	switch {
	case w.Kind == schema.Pointer && w.Elem.Record != nil:
		r.record(dst, at, w)
	case w.Kind == schema.Pointer:
		r.optional(dst, at, w.Elem)
	case w.Kind == schema.Slice:
		r.list(dst, at, w)
	case w.Kind == schema.String, w.Kind == schema.Bytes:
		r.bytes(dst, at, w)
	default:
		r.c.Line("%s = %s", gen.Plainly(dst), r.fromScalar(r.Scalar(at), w))
	}
}

// fromScalar returns a number or a bool of the message as its Go type.
func (r *reader) fromScalar(expr string, w *gen.Wire) string {
	if w.Source.Kind == schema.Time {
		return gen.Convert(r.c.Type(w.Source), "time.Time", "time.Unix(0, "+expr+").UTC()")
	}
	return gen.Convert(r.c.Type(w.Source), string(w.Kind), expr)
}

func (r *reader) assign(dst string, t *schema.Type, from, expr string) {
	r.c.Line("%s = %s", gen.Plainly(dst), gen.Convert(r.c.Type(t), from, expr))
}

// optional reads a scalar whose accessor returns a new pointer, or nil.
func (r *reader) optional(dst string, at Place, w *gen.Wire) {
	target := r.c.Type(w.Source)
	if w.Kind == w.Source.Kind {
		r.c.Line("%s = %s", gen.Plainly(dst), gen.Convert("*"+target, "*"+string(w.Kind), r.Scalar(at)))
		return
	}
	r.c.Line("if wide := %s; wide != nil {\n%s = new(%s)\n}", r.Scalar(at), gen.Plainly(dst), r.fromScalar("*wide", w))
}

func (r *reader) bytes(dst string, at Place, w *gen.Wire) {
	data := r.Bytes(r.c, at, w.Kind)
	switch source := w.Source; {
	case source.Kind == schema.Opaque:
		_, unmarshal := source.Forms[0].Methods()
		r.c.Line("if form := %s; len(form) > 0 {", data)
		r.c.Check("%s(form)", gen.Select(dst, unmarshal))
		r.c.Line("}")
	case source.Kind == schema.Array:
		r.c.Line("if data := %s; len(data) > 0 {", data)
		r.checkLength("len(data)", source)
		r.c.Line("%s = %s(data)\n}", gen.Plainly(dst), r.c.Type(source))
	case source.Kind == schema.String && r.aliases():
		r.assign(dst, source, "string", "asString("+data+")")
	case source.Kind == schema.String:
		r.assign(dst, source, "[]byte", data)
	case r.aliases():
		r.c.Line("%s = slices.Clip(%s)", gen.Plainly(dst), data)
	default:
		r.c.Line("%s = bytes.Clone(%s)", gen.Plainly(dst), data)
	}
}

func (r *reader) checkLength(length string, array *schema.Type) {
	r.c.Line("if %s != %d {", length, array.Len)
	r.c.Line("return fmt.Errorf(\"got %%d elements for an array of %d\", %s)\n}", array.Len, length)
}

func (r *reader) record(dst string, at Place, w *gen.Wire) {
	record, source := w.Elem.Record, w.Elem.Source
	src, present := r.Record(r.c, at, record)
	defer r.c.If(present)()
	if !w.Required {
		r.c.Line("%s = new(%s)", gen.Plainly(dst), r.c.Type(source))
	}
	dst = Target(dst, w)
	if record.Role != gen.Timestamp {
		r.c.Check("%sRead%s(%s, %s)", r.prefix, record.Name, gen.Addr(dst), src)
		return
	}
	r.assign(dst, source, "time.Time", "time.Unix("+src+".Seconds(), int64("+src+".Nanos())).UTC()")
}

func (r *reader) list(dst string, at Place, w *gen.Wire) {
	list, length, present := r.List(r.c, at)
	defer r.c.If(present)()
	if w.Source.Kind == schema.Array {
		r.checkLength(length, w.Source)
	} else {
		r.c.Line("%s = make(%s, %s)", gen.Plainly(dst), r.c.Type(w.Source), length)
	}
	at.List, at.Index = list, r.c.Var(at.Field, "Index")
	if w.Source.Kind == schema.Map {
		r.entries(dst, at, length, w.Elem.Elem.Record)
		return
	}
	r.c.Line("for %s := range %s {", at.Index, length)
	r.value(dst+"["+at.Index+"]", at, w.Elem)
	r.c.Line("}")
}

// entries declares the pair before its loop, for the reason that [gen.File.RangeMap] gives.
func (r *reader) entries(dst string, at Place, length string, entry *gen.Record) {
	var pair [2]string
	for i, f := range entry.Fields {
		pair[i] = r.c.Var(at.Field, f.Name)
		r.c.Line("var %s %s", pair[i], r.c.Type(f.Wire.Source))
	}
	r.c.Line("for %s := range %s {", at.Index, length)
	defer r.c.Line("}")
	src, present := r.Record(r.c, at, entry)
	defer r.c.If(present)()
	for i, f := range entry.Fields {
		r.c.Line("%s = *new(%s)", pair[i], r.c.Type(f.Wire.Source))
		r.value(pair[i], Place{Record: src, Field: f}, f.Wire)
	}
	r.c.Line("%s[%s] = %s", dst, pair[0], pair[1])
}
