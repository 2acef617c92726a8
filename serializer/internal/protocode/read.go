package protocode

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Reader prints the calls that read fields from the bytes bs, in a function that returns an error.
type Reader interface {
	// Loop reads all of bs, with a switch on each field. It skips those that have no case.
	Loop(cases func())

	// Case starts the clause for a field that holds one value of w.
	Case(number int, w *gen.Wire)

	// Scalar reads that value, and returns its expression and Go type.
	Scalar(w *gen.Wire) (value, goType string)

	// Message declares view, the bytes of a message.
	Message()

	// Bytes declares view, bytes that the decoded value will not keep.
	Bytes()

	// Numbers prints the clauses for a list that may or may not be packed. Add appends one element.
	Numbers(list Slot, add func(value, goType string))
}

// A GroupReader is the [Reader] of a library that has groups.
type GroupReader interface {
	// Group declares view, the bytes of a group whose start has been read.
	Group(number int)
}

// Read prints the statements that fill the zero value at v from the message bs.
func (e *Emitter) Read(in Reader, r *gen.Record) {
	e.Fail = "return err"
	switch {
	case r.Role == gen.Union:
		in.Loop(func() {
			for _, f := range r.Fields {
				in.Case(f.Number, f.Wire)
				e.readCase(in, r, f)
			}
		})
	case r.Role == gen.Timestamp && !e.Native:
		e.Line("var seconds int64\nvar nanos int32")
		e.ReadSlots(in, e.slots(r))
		e.Line("*v = time.Unix(seconds, int64(nanos)).UTC()")
	default:
		e.ReadSlots(in, e.slots(r))
	}
}

func (e *Emitter) readCase(in Reader, union *gen.Record, f *gen.Field) {
	read := func(dst string) { e.ReadValue(in, dst, e.held(f.Wire)) }
	switch {
	case f.Case == nil && e.Native:
		value, _ := in.Scalar(f.Wire)
		e.Line("_ = %s\nv.%s = new(%s)", value, gen.UnionField, e.wrapper(union, f))
	case f.Case == nil:
		value, _ := in.Scalar(f.Wire)
		e.Line("_ = %s\n*v = nil", value)
	case e.Native:
		e.Line("kind := new(%s)\nv.%s = kind", e.wrapper(union, f), gen.UnionField)
		read("kind." + f.GoName)
	default:
		e.SetCase(union, f, gen.Deref("v"), read)
	}
}

// ReadSlots prints the loop that reads all of bs into the slots.
func (e *Emitter) ReadSlots(in Reader, slots []Slot) {
	name, done := e.Nest()
	defer done()
	// An array has no length to append at, so a variable counts its elements.
	counter := func(s Slot) string { return name(fmt.Sprintf("field%dLen", s.Number)) }
	isArray := func(s Slot) bool { return s.Wire.Kind == schema.Slice && e.Kind(s.Wire) == schema.Array }
	for _, s := range slots {
		if isArray(s) {
			e.Line("%s := 0", counter(s))
		}
	}
	in.Loop(func() {
		for _, s := range slots {
			e.readSlot(in, s, counter(s))
		}
	})
	for _, s := range slots {
		if isArray(s) {
			e.Line("if %s > 0 {", counter(s))
			e.CheckLength(counter(s), s.Wire.Source)
			e.Line("}")
		}
	}
}

func (e *Emitter) readSlot(in Reader, s Slot, counter string) {
	if IsPacked(s.Wire) {
		in.Numbers(s, func(value, goType string) {
			e.addElement(s, counter, func(dst string) {
				e.Line("%s = %s", dst, gen.Convert(e.GoType(s.Wire.Elem), goType, value))
			})
		})
		return
	}
	in.Case(s.Number, s.Wire)
	for _, rival := range s.rivals {
		e.Line("%s = nil", rival)
	}
	switch {
	case e.Kind(s.Wire) == schema.Map:
		e.readPair(in, s)
	case s.Wire.Kind == schema.Slice:
		e.addElement(s, counter, func(dst string) { e.ReadValue(in, dst, e.held(s.Wire.Elem)) })
	default:
		e.ReadValue(in, s.Expr, s.Wire)
	}
}

// ReadValue prints statements that read one value, which is not a list or a map, into dst.
func (e *Emitter) ReadValue(in Reader, dst string, w *gen.Wire) {
	switch e.Kind(w) {
	case schema.Struct:
		if e.ProtoType(w) == Group {
			in.(GroupReader).Group(int(e.Declared[w].Number()))
		} else {
			in.Message()
		}
		e.Check("err := %s(%s, view)", e.Function("Unmarshal", w.Record), e.address(dst, w))
	case schema.Pointer:
		e.Line("if %[1]s == nil {\n%[1]s = new(%[2]s)\n}", gen.Plainly(dst), e.GoType(w.Elem))
		e.ReadValue(in, gen.Deref(dst), w.Elem)
	case schema.Opaque, schema.Array:
		in.Bytes()
		e.FromBytes(dst, "view", w.Source)
	default:
		value, goType := in.Scalar(w)
		e.Line("%s = %s", gen.Plainly(dst), gen.Convert(e.GoType(w), goType, value))
	}
}

func (e *Emitter) addElement(s Slot, counter string, fill func(dst string)) {
	list, elem := gen.Plainly(s.Expr), e.held(s.Wire.Elem)
	switch {
	case e.Kind(s.Wire) == schema.Array:
		e.Line("if %s == len(%s) {", counter, list)
		e.Line("return errors.New(\"got too many elements for an array of %d\")\n}", s.Wire.Source.Len)
		fill(s.Expr + "[" + counter + "]")
		e.Line("%s++", counter)
	case e.Kind(elem) == schema.Pointer, e.Kind(elem).IsScalar():
		e.Line("var element %s", e.GoType(elem))
		fill("element")
		e.Line("%[1]s = append(%[1]s, element)", list)
	default: // filled in place, which saves a copy
		e.Line("%[1]s = append(%[1]s, *new(%[2]s))", list, e.GoType(elem))
		fill(fmt.Sprintf("%s[len(%s)-1]", s.Expr, list))
	}
}

func (e *Emitter) readPair(in Reader, s Slot) {
	name, done := e.Nest()
	defer done()
	pair := e.pair(s.Wire, name("key"), name("value"))
	in.Message()
	for _, part := range pair {
		e.Line("var %s %s", part.Expr, e.GoType(part.Wire))
	}
	e.Line("bs := view")
	e.ReadSlots(in, pair)
	e.Line("if %[1]s == nil {\n%[1]s = %[2]s{}\n}", gen.Plainly(s.Expr), e.GoType(s.Wire))
	e.Line("%s[%s] = %s", s.Expr, pair[0].Expr, pair[1].Expr)
}
