package protocode

import (
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Writer prints one pass over a value. A library that sizes a message first
// has two, which share this walk so that they cannot disagree on what is present.
type Writer interface {
	// Scalar writes a field. The value has the Go type of w's Kind.
	Scalar(number int, w *gen.Wire, value string)

	// Message writes a field by r's own function.
	Message(number int, r *gen.Record, pointer string)

	// Pair writes a field that is one entry of a map.
	Pair(number int, content func(Writer))

	// Packed writes a list of numbers that is not empty.
	Packed(list Slot)

	// Uses reports whether the code for one value of w mentions that value.
	Uses(w *gen.Wire) bool

	// Fail returns the statement that returns err, or "" if a later pass reports errors.
	Fail() string
}

// A GroupWriter is the [Writer] of a library that has groups.
type GroupWriter interface {
	// Group writes a field by r's own function, between a start and an end.
	Group(number int, r *gen.Record, pointer string)
}

var bytesWire = &gen.Wire{Kind: schema.Bytes}

// Write prints the statements that write the message at v.
func (e *Emitter) Write(out Writer, r *gen.Record) {
	switch {
	case r.Role == gen.Union:
		e.writeOneof(out, r)
		return
	case r.Role == gen.Timestamp && !e.Native:
		e.Line("seconds, nanos := v.Unix(), int32(v.Nanosecond())")
	}
	for _, s := range e.slots(r) {
		e.field(out, s)
	}
}

// writeOneof writes a case even if it is zero, or it would read as none.
func (e *Emitter) writeOneof(out Writer, r *gen.Record) {
	write := func(f *gen.Field, held string) {
		if f.Case == nil {
			out.Scalar(f.Number, f.Wire, "0")
			return
		}
		e.field(out, Slot{Number: f.Number, Expr: held, Wire: e.held(f.Wire), always: true})
	}
	if !e.Native {
		e.EachCase(r, gen.Deref("v"), strings.TrimSuffix(out.Fail(), "err"), write)
		return
	}
	e.Line("switch kind := v.%s.(type) {", gen.UnionField)
	for _, f := range r.Fields {
		e.Line("case *%s:", e.wrapper(r, f))
		write(f, "kind."+f.GoName)
	}
	e.Line("default:\n_ = kind\n}")
}

func (e *Emitter) field(out Writer, s Slot) {
	if s.omitsNil {
		e.Line("if %s != nil {", gen.Plainly(s.Expr))
		defer e.Line("}")
	}
	switch src, w := s.Expr, s.Wire; e.Kind(w) {
	case schema.Struct:
		if e.ProtoType(w) == Group {
			out.(GroupWriter).Group(s.Number, w.Record, e.address(src, w))
		} else {
			out.Message(s.Number, w.Record, e.address(src, w))
		}
	case schema.Pointer:
		e.Line("if %s != nil {", gen.Plainly(src))
		e.field(out, Slot{Number: s.Number, Expr: gen.Deref(src), Wire: w.Elem, always: true})
		if s.always { // a list or a map cannot hold a nil, so it gets an empty message
			e.Line("} else {")
			out.Scalar(s.Number, bytesWire, "nil")
		}
		e.Line("}")
	case schema.Map:
		e.pairs(out, s)
	case schema.Opaque:
		e.Line("{")
		e.Fail = out.Fail()
		if e.Fail == "" {
			e.FormToSize(src, w.Source)
		} else {
			e.Form(src, w.Source)
		}
		e.scalar(out, s, bytesWire, "form")
		e.Line("}")
	default:
		if w.Kind == schema.Slice {
			e.list(out, s)
		} else {
			e.scalar(out, s, w, e.Value(src, w))
		}
	}
}

// Value returns the scalar or the bytes src in the Go type of w's Kind.
func (e *Emitter) Value(src string, w *gen.Wire) string {
	if e.Kind(w) == schema.Array {
		return src + "[:]"
	}
	return gen.Convert(string(w.Kind), e.GoType(w), src)
}

func (e *Emitter) scalar(out Writer, s Slot, w *gen.Wire, value string) {
	if !s.always {
		e.Code("if "+present(w.Kind)+" {", value)
		defer e.Line("}")
	}
	out.Scalar(s.Number, w, value)
}

// present returns the condition that $ is not zero. A negative zero is written.
func present(kind schema.Kind) string {
	switch kind {
	case schema.Bool:
		return "$"
	case schema.Float32:
		return "math.Float32bits($) != 0"
	case schema.Float64:
		return "math.Float64bits($) != 0"
	case schema.String, schema.Bytes:
		return "len($) > 0"
	}
	return "$ != 0"
}

func (e *Emitter) list(out Writer, s Slot) {
	if IsPacked(s.Wire) && !e.Declared.unpacked(s.Wire) {
		e.Line("if len(%s) > 0 {", gen.Plainly(s.Expr))
		out.Packed(s)
		e.Line("}")
		return
	}
	write := func(element string) {
		e.field(out, Slot{Number: s.Number, Expr: element, Wire: e.held(s.Wire.Elem), always: true})
	}
	if out.Uses(s.Wire.Elem) {
		e.EachElement(s, write)
		return
	}
	e.Line("for range %s {", gen.Plainly(s.Expr))
	write("_")
	e.Line("}")
}

// EachElement prints a loop over a list.
func (e *Emitter) EachElement(list Slot, body func(element string)) {
	name, done := e.Nest()
	defer done()
	e.Line("for %s := range %s {", name("i"), gen.Plainly(list.Expr))
	body(list.Expr + "[" + name("i") + "]")
	e.Line("}")
}

func (e *Emitter) pairs(out Writer, s Slot) {
	name, done := e.Nest()
	defer done()
	pair := e.pair(s.Wire, name("key"), name("value"))
	variables := []string{"_", "_"}
	for i, part := range pair {
		if !part.always || out.Uses(part.Wire) {
			variables[i] = part.Expr
		}
	}
	switch {
	case variables[1] != "_":
		e.Line("for %s, %s := range %s {", variables[0], variables[1], gen.Plainly(s.Expr))
	case variables[0] != "_":
		e.Line("for %s := range %s {", variables[0], gen.Plainly(s.Expr))
	default:
		e.Line("for range %s {", gen.Plainly(s.Expr))
	}
	out.Pair(s.Number, func(out Writer) {
		e.field(out, pair[0])
		e.field(out, pair[1])
	})
	e.Line("}")
}
