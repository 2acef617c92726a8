package flatbuffers

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

const writerSource = `// A Writer builds one message at a time, and keeps its memory between them.
type Writer struct {
	*flatbuffers.Builder
	pending []flatbuffers.UOffsetT // the elements of the vectors under way, innermost last
}

// NewWriter returns an empty Writer. Inlined, it would be compiled again for each type.
//
//go:noinline
func NewWriter() *Writer { return &Writer{Builder: flatbuffers.NewBuilder(1024)} }

// Reset starts a new message.
func (w *Writer) Reset() {
	w.Builder.Reset()
	w.pending = w.pending[:0]
}

// Message finishes the message. If borrowed, its bytes last until the next Reset.
func (w *Writer) Message(root flatbuffers.UOffsetT, borrowed bool) []byte {
	w.Finish(root)
	finished := w.FinishedBytes()
	if borrowed {
		return finished
	}
	fresh := make([]byte, len(finished))
	copy(fresh, finished)
	return fresh
}

func (w *Writer) push(element flatbuffers.UOffsetT) { w.pending = append(w.pending, element) }

// vector writes the last n elements that were pushed.
func (w *Writer) vector(n int) flatbuffers.UOffsetT {
	start := len(w.pending) - n
	elements := w.pending[start:]
	w.pending = w.pending[:start]
	return w.CreateVectorOfTables(elements)
}
`

// A writer prints the calls to the builder, which takes all that a table refers to before the table.
type writer struct {
	*builder.Code
	structs
}

func writeWriters(job *gen.Job, fixed structs) error {
	c := writer{&builder.Code{File: job.NewFile(library), Fail: "return 0, err"}, fixed}
	c.Line("%s", writerSource)
	for _, r := range job.Records {
		if !r.HasFunctions() || fixed[r] {
			continue
		}
		c.Line("// Write%s adds src to the message.", r.Name)
		c.Func("func Write%s(w *Writer, src *%s) (flatbuffers.UOffsetT, error)", r.Name, c.Type(r.Source))
		c.Line("b := w.Builder")
		if r.Role == gen.Union {
			c.union(r)
			c.Line("}\n")
			continue
		}
		values := map[*gen.Field]string{}
		for _, f := range r.Fields {
			values[f] = f.In("src")
		}
		c.Line("return %s, nil\n}\n", c.table(r, values))
	}
	return job.Save("write.go", c.File)
}

// table returns the call that ends the table. The widest fields go first, which needs least padding.
func (c writer) table(r *gen.Record, values map[*gen.Field]string) string {
	offsets := map[*gen.Field]string{}
	for _, f := range r.Fields {
		if !c.isInline(f.Wire) {
			offsets[f] = c.offset(values[f], r, f)
		}
	}
	c.Line("wire.%sStart(b)", r.Name)
	widestFirst := func(a, b *gen.Field) int { return cmp.Compare(c.alignment(b.Wire), c.alignment(a.Wire)) }
	for _, f := range slices.SortedStableFunc(slices.Values(r.Fields), widestFirst) {
		value, end := offsets[f], func() {}
		if c.isInline(f.Wire) {
			end = c.If(present(values[f], f.Wire))
			value = c.inline(values[f], f, f.Wire)
		}
		c.Line("wire.%sAdd%s(b, %s)", r.Name, f.GoName, value)
		end()
	}
	return "wire." + r.Name + "End(b)"
}

// present returns the condition under which a field is written, if it has one.
func present(src string, w *gen.Wire) string {
	if w.Kind == schema.Pointer {
		return builder.Present(src, w)
	}
	switch w.Source.Kind {
	case schema.Bytes, schema.Slice, schema.Map:
		return gen.Plainly(src) + " != nil"
	case schema.String:
		return "len(" + gen.Plainly(src) + ") > 0"
	}
	return ""
}

func (c writer) inline(src string, f *gen.Field, w *gen.Wire) string {
	switch {
	case c.isStruct(w):
		return c.createStruct(src, w)
	case w.Kind == schema.Pointer:
		return c.Leaf(gen.Deref(src), f, w.Elem)
	}
	return c.Leaf(src, f, w)
}

// offset writes what a field refers to, and returns a variable that is 0 if there is nothing.
func (c writer) offset(src string, r *gen.Record, f *gen.Field) string {
	condition := present(src, f.Wire)
	if condition == "" && f.Wire.Kind == schema.Pointer {
		return c.create(src, r, f, f.Wire)
	}
	name, assign := c.Var(f, "Offset"), ":="
	if condition != "" {
		c.Line("var %s flatbuffers.UOffsetT", name)
		assign = "="
	}
	defer c.If(condition)()
	c.Line("%s %s %s", name, assign, c.create(src, r, f, f.Wire))
	return name
}

// create returns the expression for the offset of src, which is the field f or an element of it.
func (c writer) create(src string, r *gen.Record, f *gen.Field, w *gen.Wire) string {
	switch {
	case w.Kind == schema.Pointer:
		return c.Fetch(c.Var(f, "Table"), "Write%s(w, %s)", w.Elem.Record.Name, gen.Addr(builder.Target(src, w)))
	case w.Kind == schema.Slice && c.isInline(w.Elem):
		return c.inlineVector(src, r, f)
	case w.Kind == schema.Slice:
		return c.offsetVector(src, r, f)
	case w.Kind == schema.Bytes:
		return "b.CreateByteVector(" + c.Leaf(src, f, w) + ")"
	case w.Source.Kind == schema.Opaque:
		return "b.CreateByteString(" + c.Leaf(src, f, w) + ")"
	}
	return "b.CreateString(" + c.Leaf(src, f, w) + ")"
}

func (c writer) inlineVector(src string, r *gen.Record, f *gen.Field) string {
	elem, index, length := f.Wire.Elem, c.Var(f, "Index"), "len("+gen.Plainly(src)+")"
	c.Line("wire.%sStart%sVector(b, %s)", r.Name, f.GoName, length)
	c.Line("for %s := %s - 1; %[1]s >= 0; %[1]s-- {", index, length)
	element := src + "[" + index + "]"
	if c.isStruct(elem) && !elem.Required {
		pointer := c.Var(f, "Element")
		c.Line("%s := %s\nif %[1]s == nil {\n%[1]s = new(%[3]s)\n}", pointer, element, c.Type(elem.Elem.Source))
		element = pointer
	}
	if value := c.inline(element, f, elem); c.isStruct(elem) {
		c.Line("%s\n}", value)
	} else {
		c.Line("b.Prepend%s(%s)\n}", builder.Title(string(elem.Kind)), value)
	}
	return "b.EndVector(" + length + ")"
}

func (c writer) offsetVector(src string, r *gen.Record, f *gen.Field) string {
	if elem := f.Wire.Elem; f.Wire.Source.Kind == schema.Map {
		entry, key, value := elem.Elem.Record, c.Var(f, "Key"), c.Var(f, "Value")
		c.Line("for %s, %s := range %s {", key, value, gen.Plainly(src))
		c.Line("w.push(%s)\n}", c.table(entry, map[*gen.Field]string{entry.Fields[0]: key, entry.Fields[1]: value}))
	} else {
		index := c.Var(f, "Index")
		element := src + "[" + index + "]"
		c.Line("for %s := range %s {", index, gen.Plainly(src))
		if elem.Kind == schema.Pointer && !elem.Required {
			c.Line("if %s == nil {\nwire.%sStart(b)\nw.push(wire.%[2]sEnd(b))\ncontinue\n}", element, elem.Elem.Record.Name)
		}
		c.Line("w.push(%s)\n}", c.create(element, r, f, elem))
	}
	return "w.vector(len(" + gen.Plainly(src) + "))"
}
