package manual

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Library is the primitives of a format that has no tags. A record is its
// fields in order; a list, array or map is a count and then its elements; a
// pointer is a bool, true for nil, and then its target.
type Library struct {
	Imports []string
	Locals  string // declares what the primitives' Unmarshal needs
	Helpers string // declares the functions that the primitives call

	// Primitives has every scalar but uintptr, and Bytes and Time.
	Primitives map[schema.Kind]Primitive

	Lists   Lists
	Count   Primitive // the length of a list, as a varint
	View    Primitive // Bytes, unmarshaled without a copy
	ListEnd Primitive // what follows a list or a map, if anything; it has a Fixed size and no value

	// TypeNumber precedes the value in an interface: its concrete type, from 1, or 0 for nil.
	TypeNumber Primitive
}

// Lists prints the code for slices, arrays and maps, as the methods of [Emitter] do for any value.
type Lists interface {
	Size(e *Emitter, src string, w *gen.Wire)
	Marshal(e *Emitter, src string, w *gen.Wire)
	Unmarshal(e *Emitter, dst string, w *gen.Wire)
}

func isList(w *gen.Wire) bool {
	return w.Kind == schema.Slice || w.Kind == schema.Map || w.Source.IsByteArray()
}

// Dialect is that of a format with no tags, whose code works on the Go value itself.
var Dialect = gen.Dialect{
	Widen:      map[schema.Kind]schema.Kind{schema.Uintptr: schema.Uint64},
	MapKey:     func(schema.Kind) bool { return true },
	Time:       true,
	Interfaces: true,

	// A list in an interface gets functions of its own. If the interface's function called
	// itself with the address of an element, the compiler would move that to the heap.
	Nests: func(parent schema.Kind, child *gen.Wire) bool {
		return parent != schema.Interface || child.Kind != schema.Slice && child.Kind != schema.Map
	},
}

// NilCauses are those of a format whose lists start with a count.
var NilCauses = []codec.Cause{
	{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: "a list or a map is a count, which has no value for nil"},
	{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: "a list or a map is a count, which has no value for nil"},
}

// Backend returns the back end of one variant.
func (l Library) Backend(variant string) gen.Backend {
	return gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  Dialect,
		Refuse:   gen.NeedsDeclaredTypes,
		Generate: l.generate,
		Adapters: []gen.Adapter{{Variant: variant, EncodeFunc: "encode{{.Name}}", Decode: `_, err := Unmarshal{{.Name}}(m, data, 0)`}},
	}
}

// An Emitter prints the functions of a [Library].
type Emitter struct {
	Printer
	Library
}

func (l Library) generate(job *gen.Job) error {
	e := &Emitter{Printer{File: job.NewFile(l.Imports...), Fail: "return 0, err"}, l}
	for _, r := range job.Records {
		e.functions(r)
	}
	e.Fail = "return nil, err"
	for _, root := range job.Roots {
		e.encode(root.Record)
	}
	e.Line("%s", l.Helpers)
	if l.Lists == (Loops{}) {
		e.Line("%s\n%s", countError, arrayError)
	}
	return job.Save("marshal.go", e.File)
}

func eachField(r *gen.Record, emit func(string, *gen.Wire)) {
	for _, f := range r.Fields {
		emit(f.In("v"), f.Wire)
	}
}

// encode repeats a root's Size and Marshal, since each call is about a twentieth of a small message's time.
func (e *Emitter) encode(r *gen.Record) {
	e.Line("// encode%s is Size%[1]s and Marshal%[1]s in one call. It writes into bs if that has room.", r.Name)
	e.Line("func encode%s(bs []byte, root any) (_ []byte, err error) {\nvar size, n int", r.Name)
	if len(r.Fields) > 0 {
		e.Line("v := root.(*%s)", e.Type(r.Source))
	}
	eachField(r, e.Size)
	e.Line("if cap(bs) < size {\nbs = make([]byte, size)\n}\nbs = bs[:size]")
	eachField(r, e.Marshal)
	e.Line("return bs[:n], nil\n}\n")
}

func (e *Emitter) functions(r *gen.Record) {
	goType := e.Type(r.Source)
	e.Line("// Size%s returns the length of v's encoding.", r.Name)
	e.Line("func Size%s(v *%s) (size int) {", r.Name, goType)
	eachField(r, e.Size)
	e.Line("return size\n}\n")

	e.Line("// Marshal%s writes v at bs[n:], which must have room, and returns where it ends.", r.Name)
	e.Line("func Marshal%s(v *%s, bs []byte, n int) (_ int, err error) {", r.Name, goType)
	eachField(r, e.Marshal)
	e.Line("return n, nil\n}\n")

	e.Line("// Unmarshal%s fills the zero value at v from bs[n:], and returns where it ends.", r.Name)
	e.Line("func Unmarshal%s(v *%s, bs []byte, n int) (_ int, err error) {", r.Name, goType)
	if e.Locals != "" && slices.ContainsFunc(r.Fields, func(f *gen.Field) bool { return f.Wire.Record == nil && !f.Wire.Source.IsByteArray() }) {
		e.Line("%s", e.Locals)
	}
	eachField(r, e.Unmarshal)
	e.Line("return n, nil\n}\n")
}

// width returns the least size of w's encoding, and whether every value has that size.
func (e *Emitter) width(w *gen.Wire) (least int, fixed bool) {
	switch t := w.Source; {
	case w.Record != nil:
		fixed = true
		for _, f := range w.Record.Fields {
			fieldLeast, fieldFixed := e.width(f.Wire)
			least, fixed = least+fieldLeast, fixed && fieldFixed
		}
		return least, fixed
	case t.Kind == schema.Array:
		count := len(countOf(t))
		if t.IsByteArray() {
			return count + t.Len, true
		}
		least, fixed = e.width(w.Elem)
		// The library's own call visits each element even so.
		return count + t.Len*least + e.ListEnd.Fixed, fixed && e.Lists == Loops{}
	}
	size := e.Primitives[w.Kind].Fixed
	return max(size, 1), size > 0
}
