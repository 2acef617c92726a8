package schema

import (
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
)

// All yields t and each type within it once, with the path that first
// reaches it, such as "Lines[].Price". The path of t itself is empty.
func (t *Type) All() iter.Seq2[string, *Type] {
	return func(yield func(string, *Type) bool) {
		t.walk("", map[*Type]bool{}, yield)
	}
}

func (t *Type) walk(path string, seen map[*Type]bool, yield func(string, *Type) bool) bool {
	if seen[t] {
		return true
	}
	seen[t] = true
	if !yield(path, t) {
		return false
	}
	switch t.Kind {
	case Pointer:
		return t.Elem.walk(path, seen, yield)
	case Map:
		return t.Key.walk(path+"[key]", seen, yield) && t.Elem.walk(path+"[]", seen, yield)
	case Array, Slice:
		return t.Elem.walk(path+"[]", seen, yield)
	}
	for _, concrete := range t.Cases {
		if !concrete.walk(join(path, "("+concrete.Display+")"), seen, yield) {
			return false
		}
	}
	for _, f := range t.Fields {
		if !f.Type.walk(join(path, f.Name), seen, yield) {
			return false
		}
	}
	return true
}

func join(path, field string) string {
	return strings.TrimPrefix(path+"."+field, ".")
}

// IsRecursive reports whether t lies within itself.
func (t *Type) IsRecursive() bool {
	for _, inner := range t.All() {
		if inner.Elem == t || slices.Contains(inner.Cases, t) || slices.ContainsFunc(inner.Fields, func(f *Field) bool { return f.Type == t }) {
			return true
		}
	}
	return false
}

// Refuse returns a *codec.UnsupportedError for the first type within t
// that why gives a reason against, or nil.
func (t *Type) Refuse(why func(*Type) string) error {
	for path, inner := range t.All() {
		if reason := why(inner); reason != "" {
			return &codec.UnsupportedError{Field: path, Reason: reason}
		}
	}
	return nil
}

// Refuse is [Type.Refuse] on the model of rt.
func Refuse(rt reflect.Type, why func(*Type) string) error {
	t, err := Of(rt)
	if err != nil {
		return err
	}
	return t.Refuse(why)
}

// Omissions names each field that no row carries, with the reason.
// A struct such as a lock, whose many fields all go for one reason, is named once.
func (t *Type) Omissions() []string {
	const few = 2
	wholes := map[*Field]string{}
	for path, inner := range t.All() {
		differs := func(f *Field) bool { return f.Reason != inner.Omitted[0].Reason }
		if path == "" || len(inner.Fields) > 0 || len(inner.Omitted) <= few || slices.ContainsFunc(inner.Omitted, differs) {
			continue
		}
		for _, f := range inner.Omitted {
			wholes[f] = "each field of " + path
		}
	}
	var omissions []string
	for path, f := range t.LeftOut() {
		omissions = append(omissions, fmt.Sprintf("%s (%s)", cmp.Or(wholes[f], path), f.Reason))
	}
	return slices.Compact(omissions)
}

// LeftOut yields each omitted field that can hold data, with its path.
func (t *Type) LeftOut() iter.Seq2[string, *Field] {
	return func(yield func(string, *Field) bool) {
		for path, inner := range t.All() {
			for _, f := range inner.Omitted {
				if f.Name != "_" && !f.Marker && !yield(join(path, f.Name), f) {
					return
				}
			}
		}
	}
}

// Lookup resolves a path through nested structs, such as "Head.Time", in any
// letter case. Fields of embedded structs may be named as Go promotes them.
func (t *Type) Lookup(path string) ([]*Field, error) {
	var fields []*Field
	for name := range strings.SplitSeq(path, ".") {
		found := t.promoted(func(f *Field) bool { return f.Name == name })
		if found == nil {
			found = t.promoted(func(f *Field) bool { return strings.EqualFold(f.Name, name) })
		}
		if found == nil {
			return nil, noFieldError(t, name)
		}
		fields = append(fields, found...)
		t = found[len(found)-1].Type
	}
	return fields, nil
}

func (t *Type) promoted(matches func(*Field) bool) []*Field {
	if i := slices.IndexFunc(t.Fields, matches); i >= 0 {
		return []*Field{t.Fields[i]}
	}
	for _, f := range t.Fields {
		if !f.Embedded {
			continue
		}
		if rest := f.Type.promoted(matches); rest != nil {
			return append([]*Field{f}, rest...)
		}
	}
	return nil
}

func noFieldError(t *Type, name string) error {
	if t.Kind != Struct {
		return fmt.Errorf("%s is not a struct, so it has no field %q", t.Display, name)
	}
	var names []string
	for _, f := range t.Fields {
		names = append(names, f.Name)
	}
	return fmt.Errorf("%s has no field %q; it has %s", t.Display, name, strings.Join(names, ", "))
}
