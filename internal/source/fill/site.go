package fill

import (
	"reflect"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// A site is a part of a value. The elements of one collection share theirs.
// So does a pointer with its target, which has another type.
type site struct {
	t     *schema.Type
	path  string
	depth int // pointers and collections around it
	role  role
}

// A role is how a site lies in what is around it.
type role int

const (
	asOther role = iota // the whole value, or an element
	asField
	asTarget // of a pointer
	asHeld   // by an interface
)

func (s site) elem(step string) site {
	return site{t: s.t.Elem, path: s.path + step, depth: s.depth + 1}
}

func (s site) member(name string, t *schema.Type, r role) site {
	return site{t: t, path: strings.TrimPrefix(s.path+"."+name, "."), depth: s.depth, role: r}
}

// walk calls visit, which may set its value, on v and then, if it returns true, on v's parts.
func (s site) walk(v reflect.Value, visit func(site, reflect.Value) bool) {
	if !visit(s, v) || s.t.IsByteArray() {
		return
	}
	switch s.t.Kind {
	case schema.Struct:
		for _, f := range s.t.Fields {
			if !f.IsXMLName() {
				s.member(f.Name, f.Type, asField).walk(v.FieldByIndex(f.Index), visit)
			}
		}
	case schema.Pointer:
		if !v.IsNil() {
			target := s.elem("")
			target.role = asTarget
			target.walk(v.Elem(), visit)
		}
	case schema.Array, schema.Slice:
		elem := s.elem("[]")
		for i := range v.Len() {
			elem.walk(v.Index(i), visit)
		}
	case schema.Map:
		s.walkEntries(v, visit)
	case schema.Interface:
		if !v.IsNil() {
			t := schema.Dynamic(v.Elem().Type())
			v.Set(s.member("("+t.Display+")", t, asHeld).walkCopy(v.Elem(), visit))
		}
	}
}

// walkEntries also visits keys that are scalars. Those that are set to one value become one entry.
func (s site) walkEntries(m reflect.Value, visit func(site, reflect.Value) bool) {
	keys, elems := site{t: s.t.Key, path: s.path + "{key}", depth: s.depth + 1}, s.elem("[]")
	for key, value := range schema.Entries(m) {
		if s.t.Key.Kind.IsScalar() {
			m.SetMapIndex(key, reflect.Value{})
			key = keys.walkCopy(key, visit)
		}
		m.SetMapIndex(key, elems.walkCopy(value, visit))
	}
}

// walkCopy is for a value that cannot be set where it lies.
func (s site) walkCopy(v reflect.Value, visit func(site, reflect.Value) bool) reflect.Value {
	settable := reflect.New(v.Type()).Elem()
	settable.Set(v)
	s.walk(settable, visit)
	return settable
}
