package gen

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// Unions says how a format carries an interface: as a [Union] record, which
// has a field for each type that the interface may hold.
//
// A case of type *T is carried as a T. What cannot stand in a union is boxed,
// for which [Dialect.Nests] is asked with the parent schema.Interface.
type Unions struct {
	// Null means that a union cannot be empty, so nil is its first case: a record with no fields.
	Null bool

	// ByPointer means that the generator holds each case by a pointer.
	ByPointer bool

	// Wrap, if set, reports whether a case needs a box of its own, which no other place shares.
	Wrap func(earlier []*Field, held *Wire) bool

	// ValuePackage has the library's Value, Struct and ListValue, which then carry JSON-like values.
	ValuePackage string

	// The rest is the union's shape in the wire package. Only converters need it.

	// Set returns statements that make the zero union at dst hold value.
	Set func(c Case, value string) string

	// Switch returns statements that end by opening a switch on the union at src.
	Switch func(*File, *Record) string

	// Get returns what follows "case" in that switch, and the expression for the value.
	Get func(Case) (clause, value string)

	// Read, in place of Switch and Get, returns all the statements that set the
	// interface at dst. It is for a library that decodes a union into other types than it encodes.
	Read func(*Record) string
}

// UnionField is a name that no case has, for a schema in which the union itself needs one.
const UnionField = "Kind"

// A Case is one field of a union, and the file that is being printed.
type Case struct {
	File  *File
	Union *Record
	*Field
}

// OptionalFields returns the unions of a generator that makes a struct of pointers, of which one is set.
func OptionalFields() *Unions {
	return &Unions{
		ByPointer: true,
		Set:       func(c Case, value string) string { return "dst." + c.GoName + " = " + value },
		Switch:    func(*File, *Record) string { return "switch {" },
		Get:       func(c Case) (string, string) { return "src." + c.GoName + " != nil", "src." + c.GoName },
	}
}

// These models have no tags, so they cannot fail.
var (
	nullType, _ = schema.Of(reflect.TypeFor[struct{}]())

	// jsonValue has its cases in the order of google.protobuf.Value.
	jsonValue, _ = schema.Of(reflect.TypeFor[any](),
		reflect.TypeFor[float64](), reflect.TypeFor[string](), reflect.TypeFor[bool](),
		reflect.TypeFor[map[string]any](), reflect.TypeFor[[]any]())
)

// IsJSONLike reports whether t is an "any" with no declared types. It is then
// taken to hold what encoding/json would put there.
func IsJSONLike(t *schema.Type) bool {
	return t == jsonValue || t.Kind == schema.Interface && !t.HasMethods && len(t.Cases) == 0
}

// Cases returns the types that an interface may hold.
func Cases(t *schema.Type) []*schema.Type {
	if IsJSONLike(t) {
		return jsonValue.Cases
	}
	return t.Cases
}

// canonical returns jsonValue's own model of any, []any or map[string]any, so that each has one record.
func canonical(t *schema.Type) *schema.Type {
	if IsJSONLike(t) || t.Elem != nil && IsJSONLike(t.Elem) {
		for _, own := range jsonValue.All() {
			if own.Display == t.Display {
				return own
			}
		}
	}
	return t
}

func holdsInterface(root Root) bool {
	for _, t := range root.Type.All() {
		if t.Kind == schema.Interface {
			return true
		}
	}
	return false
}

func (l *lowerer) union(t *schema.Type) *Wire {
	if l.root.IdleAny && t.Name == "" && !t.HasMethods {
		t = jsonValue
	}
	return l.record(Union, t, l.describe(t), func(r *Record) {
		if l.Unions.Null || r.Package != "" {
			r.Fields = append(r.Fields, l.nullCase(r))
		}
		for _, concrete := range Cases(t) {
			held := concrete
			if held.Kind == schema.Pointer {
				held = held.Elem
			}
			w := l.within(schema.Interface, held).Bare()
			if w.Kind == schema.Pointer { // a nil would look like no case at all
				w = l.box(held)
			}
			r.Fields = append(r.Fields, l.newCase(r, l.describe(held), concrete, w))
		}
	})
}

func (l *lowerer) nullCase(union *Record) *Field {
	if union.Package != "" { // an enum whose only value is 0
		return &Field{Name: "Null", Number: 1, Wire: &Wire{Kind: schema.Int32, Source: &schema.Type{Kind: schema.Int32}}}
	}
	return l.newCase(union, "Null", nil, l.record(Plain, nullType, "Null", func(*Record) {}))
}

func (l *lowerer) newCase(union *Record, name string, concrete *schema.Type, w *Wire) *Field {
	if l.Unions.Wrap != nil && l.Unions.Wrap(union.Fields, w) {
		value := &Field{Name: "Value", Number: 1, Wire: l.hold(schema.Struct, w)}
		box := &Record{Name: l.names.claim(union.Name + " " + name), Role: Box, Source: w.Source, Fields: []*Field{value}}
		box.GoName = box.Name
		l.finish(box)
		w = wireOf(box)
	}
	if l.Unions.ByPointer || l.StructPointers && w.Record != nil {
		w = Require(w)
	}
	return &Field{Name: name, Number: len(union.Fields) + 1, Wire: w, Case: concrete}
}

// wellKnown returns the names that google/protobuf/struct.proto has for the
// record that carries t and for its fields, or none if t is not among them.
func (l *lowerer) wellKnown(role Role, t *schema.Type) (name string, fields []string) {
	switch {
	case l.Unions == nil || l.Unions.ValuePackage == "":
	case role == Union && t == jsonValue:
		return "Value", []string{"NullValue", "NumberValue", "StringValue", "BoolValue", "StructValue", "ListValue"}
	case role != Box || !slices.Contains(jsonValue.Cases, t):
	case t.Kind == schema.Map:
		return "Struct", []string{"Fields"}
	case t.Kind == schema.Slice:
		return "ListValue", []string{"Values"}
	}
	return "", nil
}
