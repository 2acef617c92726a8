// Package protocode walks the messages of a Protocol Buffers layout, for the
// libraries whose users write each field by hand. It decides which fields are
// written and where each is stored; a [Writer] and a [Reader] print the calls.
package protocode

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// NativePrefix starts the names of the functions for protoc-gen-go's types.
const NativePrefix = "Native"

// An Emitter prints the functions of each message, for the Go types or, if
// Native, for those of protoc-gen-go.
type Emitter struct {
	manual.Printer
	Integers protoc.Integers
	Native   bool
	Declared Declared // what a user's own schema says; nil for one of ours

	current   *gen.Record // whose functions are being printed
	timestamp *gen.Record // the well-known type, once a field has used it
}

// A Slot is a field of a message, and the Go expression that holds it.
type Slot struct {
	Number int
	Expr   string
	Wire   *gen.Wire

	always   bool // it is written even if it is zero
	omitsNil bool // it is an interface, which is left out if it is nil

	rivals []string // the other fields of its oneof, which reading this one clears
}

// EachMessage calls functions for each message that needs its own.
func (e *Emitter) EachMessage(job *gen.Job, functions func(r *gen.Record, goType string)) {
	visit := func(r *gen.Record) {
		e.current = r
		switch {
		case e.Native:
			functions(r, e.Record(r))
		case r.Role == gen.Timestamp:
			functions(r, "time.Time")
		case r.Role != gen.Entry:
			functions(r, e.Type(r.Source))
		}
	}
	for _, r := range slices.Concat(job.Records, job.Borrowed) {
		visit(r)
	}
	if e.timestamp != nil {
		visit(e.timestamp)
	}
	e.current = nil
}

// Function names one of r's functions. Those of the well-known Timestamp are
// unexported, which keeps them apart from those of a user's type of that name.
func (e *Emitter) Function(verb string, r *gen.Record) string {
	name := verb + r.Name
	if e.Native {
		name = NativePrefix + name
	}
	if r.Role == gen.Timestamp {
		e.timestamp = r
		return strings.ToLower(name[:1]) + name[1:]
	}
	return name
}

// CanFail reports whether marshaling r can end in an error.
func (e *Emitter) CanFail(r *gen.Record) bool {
	return !e.Native && r.Role != gen.Timestamp && manual.CanFail(r.Source)
}

// slots returns the fields of the message at v, in the order that protobuf writes them.
func (e *Emitter) slots(r *gen.Record) []Slot {
	var slots []Slot
	for _, f := range r.Fields {
		expr := f.In("v")
		switch {
		case e.Native:
			expr = "v." + f.GoName
		case r.Role == gen.Timestamp:
			expr = strings.ToLower(f.Name)
		}
		slot := e.SlotOf(f, expr)
		slot.rivals = e.Declared.rivals(r, f)
		slots = append(slots, slot)
	}
	slices.SortFunc(slots, func(a, b Slot) int { return a.Number - b.Number })
	return slots
}

// SlotOf returns the slot of a field that expr holds.
func (e *Emitter) SlotOf(f *gen.Field, expr string) Slot {
	return Slot{Number: f.Number, Expr: expr, Wire: e.held(f.Wire), omitsNil: f.Wire.OmitsNil && !e.Native}
}

// pair returns the fields of one entry of a map. Protobuf's own maps write both even if they are zero.
func (e *Emitter) pair(w *gen.Wire, key, value string) []Slot {
	if w.Kind == schema.Map {
		return []Slot{{Number: 1, Expr: key, Wire: w.Key, always: true}, {Number: 2, Expr: value, Wire: e.held(w.Elem), always: true}}
	}
	fields := w.Elem.Bare().Record.Fields
	return []Slot{e.SlotOf(fields[0], key), e.SlotOf(fields[1], value)}
}

// address returns the pointer that a record's functions take.
func (e *Emitter) address(expr string, w *gen.Wire) string {
	if !e.Native && w.Record.Role == gen.Timestamp {
		return gen.Convert("*time.Time", "*"+e.Type(w.Source), gen.Addr(expr))
	}
	return gen.Addr(expr)
}

// held drops the pointer that only the native type has.
func (e *Emitter) held(w *gen.Wire) *gen.Wire {
	if e.Native {
		return w
	}
	return w.Bare()
}

// Kind returns the kind of the Go value that holds w.
func (e *Emitter) Kind(w *gen.Wire) schema.Kind {
	switch {
	case e.Native:
		return w.Kind
	case w.Record != nil:
		return schema.Struct
	}
	return w.Source.Kind
}

// GoType returns the type of the Go value that holds w.
func (e *Emitter) GoType(w *gen.Wire) string {
	if e.Native {
		return e.Wire(w)
	}
	return e.Type(w.Source)
}

// ProtoType returns the scalar type that the schema has for one value of w,
// such as "sfixed32". For a message it returns "bytes", which is written alike.
func (e *Emitter) ProtoType(w *gen.Wire) string {
	switch {
	case w.Kind == schema.Pointer:
		return e.ProtoType(w.Elem)
	case e.Declared[w] != nil:
		return e.Declared.protoType(w)
	case !w.Kind.IsScalar():
		return "bytes"
	case e.current != nil && e.current.Package != "": // a well-known type has its own integers
		return protoc.Integers{}.TypeOf(w)
	}
	return e.Integers.TypeOf(w)
}

// IsPacked reports whether w is a list of numbers or bools.
func IsPacked(w *gen.Wire) bool {
	return w.Kind == schema.Slice && w.Elem.Kind.IsScalar() && w.Elem.Kind != schema.String
}

// wrapper returns the struct in which protoc-gen-go holds one case of a oneof.
func (e *Emitter) wrapper(union *gen.Record, f *gen.Field) string {
	return e.Record(union) + "_" + f.GoName
}
