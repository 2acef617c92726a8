package gen

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// A Layout says how a format carries some Go types.
type Layout struct {
	Roots   []*RootRecord
	Records []*Record // each after those that it holds, as far as recursion allows

	// Borrowed has the library's own records for JSON-like values. They need
	// functions as Records do, but no place in the schema.
	Borrowed []*Record

	dialect Dialect
}

// Wires yields the type of every field and all that lie within it, in a fixed
// order. The caller may change each before those within it are found.
func (l *Layout) Wires() iter.Seq[*Wire] {
	return func(yield func(*Wire) bool) {
		var walk func(*Wire) bool
		walk = func(w *Wire) bool { return w == nil || yield(w) && walk(w.Key) && walk(w.Elem) }
		for _, r := range l.Records {
			for _, f := range r.Fields {
				if !walk(f.Wire) {
					return
				}
			}
		}
	}
}

// SortFields orders fields by number, for a format that knows them only by position.
func (l *Layout) SortFields() {
	for _, r := range l.Records {
		slices.SortFunc(r.Fields, func(a, b *Field) int { return cmp.Compare(a.Number, b.Number) })
	}
}

// A RootRecord is a root with the record that is its message. A root that is
// not a struct is in a box.
type RootRecord struct {
	Root
	*Record
}

// A Wire is a Go type of the wire package, and the Go type that it carries.
//
//	Kind                  carries
//	a scalar              a scalar, perhaps narrower; String also an Opaque, as text; Int64 also a time
//	Bytes                 bytes, an array of bytes, or an Opaque
//	Slice                 a slice, an array, a map as Entry records, or a pointer as one element at most
//	Array, Map, Time      the same kind
//	Pointer               a pointer or, if Required, what Elem carries
//	Interface             an interface, in a Dialect with Interfaces
//	Struct                what its Record does
type Wire struct {
	Kind      schema.Kind
	Source    *schema.Type
	Elem, Key *Wire
	Record    *Record
	Cases     []*Wire // Interface: its concrete types, in an order that can number them

	Required bool // a pointer only because the generator holds structs so
	OmitsNil bool // a Required pointer to a union, in a field that is left out for a nil interface
	Verbatim bool // the source type itself, which the library handles; Kind is the source's
}

// BigEndian is the Kind of a Wire that carries a uint64 as its bytes, for a library that has no other way.
const BigEndian schema.Kind = "[8]byte"

// A Role is why a record exists.
type Role int

// The roles.
const (
	Plain     Role = iota // it carries a struct
	Box                   // its one field, Value, holds what could not stand in its place
	Entry                 // its fields Key and Value are one pair of a map
	Timestamp             // its fields Seconds and Nanos are a time since 1970
	Union                 // it carries an interface, and one of its fields at most is set
)

// A Record is a struct, message or table of the schema.
type Record struct {
	Name   string // safe in any schema, and in a function's name
	GoName string // in the wire package
	Role   Role
	Source *schema.Type
	Fields []*Field

	// Package is the import path of a record that the library brings along.
	// Such a record is not among a layout's Records.
	Package string
}

// HasFunctions reports whether r is converted, read or written by functions
// of its own. A time or a map's entry is handled where it stands.
func (r *Record) HasFunctions() bool { return r.Role != Entry && r.Role != Timestamp }

// A Field is a field of a record.
type Field struct {
	Name   string
	GoName string
	Number int
	Wire   *Wire
	Source *schema.Field // nil unless the record is Plain
	Case   *schema.Type  // in a Union, the type that the interface holds; nil for the case of nil
}

// Bare returns w without a Required pointer.
func (w *Wire) Bare() *Wire {
	if w.Required {
		return w.Elem
	}
	return w
}

// Require returns a Required pointer to w.
func Require(w *Wire) *Wire {
	return &Wire{Kind: schema.Pointer, Source: w.Source, Elem: w, Required: true}
}

// every reports whether holds is true of w and of all that lies within it.
func (w *Wire) every(holds func(*Wire) bool, seen map[*Record]bool) bool {
	if w == nil || seen[w.Record] {
		return true
	}
	for _, concrete := range w.Cases {
		if !concrete.every(holds, seen) {
			return false
		}
	}
	if w.Record != nil {
		seen[w.Record] = true
		for _, f := range w.Record.Fields {
			if !f.Wire.every(holds, seen) {
				return false
			}
		}
	}
	return holds(w) && w.Key.every(holds, seen) && w.Elem.every(holds, seen)
}

// Find returns the first reason that why gives for anything within r, or "".
func (r *Record) Find(why func(*Wire) string) (reason string) {
	wireOf(r).every(func(w *Wire) bool {
		reason = why(w)
		return reason == ""
	}, map[*Record]bool{})
	return reason
}

// Wire returns the expression for w's Go type.
func (f *File) Wire(w *Wire) string {
	if w.Verbatim || w.Kind == schema.Interface {
		return f.Type(w.Source)
	}
	switch w.Kind {
	case schema.Struct:
		return f.Record(w.Record)
	case schema.Array:
		return fmt.Sprintf("[%d]%s", w.Source.Len, f.element(w))
	case schema.Slice:
		return "[]" + f.element(w)
	case schema.Map:
		return "map[" + f.Wire(w.Key) + "]" + f.Wire(w.Elem)
	case schema.Pointer:
		return "*" + f.Wire(w.Elem)
	case schema.Time:
		return "time.Time"
	}
	return string(w.Kind)
}

// element spells uint8 as byte, by which some generators tell bytes from numbers.
func (f *File) element(list *Wire) string {
	if list.Elem.Kind == schema.Uint8 && !list.Elem.Verbatim {
		return "byte"
	}
	return f.Wire(list.Elem)
}

// Record returns the expression for r's Go type.
func (f *File) Record(r *Record) string {
	switch {
	case r.Package != "":
		return f.Qualify(r.Package, r.GoName)
	case f.pkg == WirePackage:
		return r.GoName
	}
	return WirePackage + "." + r.GoName
}

// zero returns the expression for the zero value of r's Go type.
func (l *Layout) zero(f *File, r *Record) string {
	if l.isDefinedBox(r) {
		return "*new(" + f.Record(r) + ")"
	}
	return f.Record(r) + "{}"
}
