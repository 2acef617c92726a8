package schema

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

var dynamicModels sync.Map // reflect.Type to *Type

// Dynamic returns the model of a type found inside an interface. Field
// numbers play no part there, so a bad serbench tag does no harm.
func Dynamic(rt reflect.Type) *Type {
	if t, ok := dynamicModels.Load(rt); ok {
		return t.(*Type)
	}
	d := deriver{seen: map[reflect.Type]*Type{}}
	t := d.derive(rt)
	dynamicModels.Store(rt, t)
	return t
}

// caseFor prefers the interface's declared case, whose fields are those of t's own model.
func (t *Type) caseFor(rt reflect.Type) *Type {
	named := slices.DeleteFunc(slices.Clone(t.Cases), func(c *Type) bool { return c.Display != rt.String() })
	if len(named) == 1 {
		return named[0]
	}
	return Dynamic(rt)
}

// visit calls fn on v and on every value within it. v must have no cycle.
func visit(t *Type, v reflect.Value, fn func(*Type, reflect.Value)) {
	fn(t, v)
	switch t.Kind {
	case Pointer:
		if !v.IsNil() {
			visit(t.Elem, v.Elem(), fn)
		}
	case Interface:
		if !v.IsNil() {
			visit(t.caseFor(v.Elem().Type()), v.Elem(), fn)
		}
	case Array, Slice:
		for i := range v.Len() {
			visit(t.Elem, v.Index(i), fn)
		}
	case Map:
		for key, elem := range v.Seq2() {
			visit(t.Key, key, fn)
			visit(t.Elem, elem, fn)
		}
	case Struct:
		for _, f := range t.Fields {
			visit(f.Type, v.FieldByIndex(f.Index), fn)
		}
	}
}

func (t *Type) visitAll(values []any, fn func(*Type, reflect.Value)) {
	for _, v := range values {
		visit(t, reflect.ValueOf(v).Elem(), fn)
	}
}

// OmitNilInterfaces omits each interface field that is nil in all of values,
// which point to values of type t.
func (t *Type) OmitNilInterfaces(values []any) {
	used := map[*Field]bool{}
	t.visitAll(values, func(inner *Type, v reflect.Value) {
		for _, f := range inner.Fields {
			if f.Type.Kind == Interface && !v.FieldByIndex(f.Index).IsNil() {
				used[f] = true
			}
		}
	})
	for _, inner := range t.All() {
		var kept []*Field
		for _, f := range inner.Fields {
			if f.Type.Kind == Interface && !used[f] {
				f.Reason = "an interface that is nil in every value"
				inner.Omitted = append(inner.Omitted, f)
			} else {
				kept = append(kept, f)
			}
		}
		inner.Fields = kept
	}
}

// SetOmitted returns the omitted fields that are not zero in some of values.
func (t *Type) SetOmitted(values []any) map[*Field]bool {
	set := map[*Field]bool{}
	t.visitAll(values, func(inner *Type, v reflect.Value) {
		for _, f := range inner.Omitted {
			if !v.FieldByIndex(f.Index).IsZero() {
				set[f] = true
			}
		}
	})
	return set
}

// Concrete returns the types that the interfaces within values hold.
func (t *Type) Concrete(values []any) []reflect.Type {
	var types []reflect.Type
	seen := map[reflect.Type]bool{}
	t.visitAll(values, func(inner *Type, v reflect.Value) {
		if inner.Kind == Interface && !v.IsNil() && !seen[v.Elem().Type()] {
			seen[v.Elem().Type()] = true
			types = append(types, v.Elem().Type())
		}
	})
	return types
}

// MeanPayload returns the mean bytes of data in a value: its numbers at their
// own width and its text, with no lengths, pointers or padding.
func (t *Type) MeanPayload(values []any) int {
	const timeBytes = 12 // seconds and nanoseconds
	total := 0
	t.visitAll(values, func(inner *Type, v reflect.Value) {
		switch {
		case inner.Kind == String || inner.Kind == Bytes:
			total += v.Len()
		case inner.Kind == Time:
			total += timeBytes
		case inner.Kind.IsScalar() || inner.Kind == Opaque:
			total += inner.Size
		}
	})
	return total / len(values)
}

// Disturb changes the text and bytes in the value that v points to, keeping
// their lengths. It turns a copy of a value into a different one like it.
func (t *Type) Disturb(v any) {
	t.visitAll([]any{v}, func(inner *Type, v reflect.Value) {
		switch {
		case !v.CanSet() || len(inner.Forms) > 0:
		case inner.Kind == String:
			v.SetString(strings.Repeat("~", v.Len()))
		case inner.Kind == Bytes:
			v.SetBytes([]byte(strings.Repeat("~", v.Len())))
		case inner.Kind.IsUnsigned():
			v.SetUint(v.Uint() ^ 1)
		case inner.Kind.IsSigned():
			v.SetInt(v.Int() ^ 1)
		}
	})
}
