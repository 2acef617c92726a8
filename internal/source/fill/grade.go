package fill

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

// A grade is how well a type's own methods take one of its values. Less is better.
type grade int

const (
	kept grade = iota
	changed
	unreadable
	unwritable // its methods return an error, or panic
)

// Sound reports whether the own methods of every type within the value that v points to bring it back.
func Sound(t *schema.Type, v any) bool {
	copies, err := t.Clone([]any{v})
	return err == nil && len(gradesOf(site{t: t}, reflect.ValueOf(copies[0]).Elem())) == 0
}

// gradesOf returns the worst grade at each path, where that is not kept.
func gradesOf(root site, v reflect.Value) map[string]grade {
	grades := map[string]grade{}
	root.walk(v, func(s site, v reflect.Value) bool {
		for _, m := range methodsOf(v.Type()) {
			if g := m.grade(s.t, v); g > grades[s.path] {
				grades[s.path] = g
			}
		}
		return true
	})
	return grades
}

// methods are one way in which a type marshals itself. Both take a pointer, and read may be nil.
type methods struct {
	write func(v any) ([]byte, error)
	read  func(data []byte, v any) error
}

func (m methods) grade(t *schema.Type, v reflect.Value) grade {
	var data []byte
	written := succeeds(func() bool {
		var err error
		data, err = m.write(v.Addr().Interface())
		return err == nil
	})
	back := reflect.New(v.Type()).Interface()
	switch {
	case !written:
		return unwritable
	case m.read == nil:
		return kept
	case !succeeds(func() bool { return m.read(data, back) == nil }):
		return unreadable
	}
	same := succeeds(func() bool {
		change := t.Compare(v.Addr().Interface(), back)
		// A struct's losses are its fields', and those are for the rows to show.
		return change.Wrong == "" && (len(change.Losses) == 0 || t.Kind == schema.Struct)
	})
	if !same {
		return changed
	}
	return kept
}

var knownMethods sync.Map // reflect.Type to []methods

func methodsOf(rt reflect.Type) []methods {
	known, ok := knownMethods.Load(rt)
	if !ok {
		known = findMethods(rt)
		knownMethods.Store(rt, known)
	}
	return known.([]methods)
}

// findMethods also finds half of a pair, such as an UnmarshalJSON that only validates.
func findMethods(rt reflect.Type) (found []methods) {
	if rt == reflect.TypeFor[time.Time]() {
		return nil
	}
	pointer := reflect.New(rt)
	has := func(name string) bool { return pointer.MethodByName(name).IsValid() }
	if rt == reflect.TypeFor[json.Number]() || slices.ContainsFunc([]string{"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText"}, has) {
		found = append(found, methods{json.Marshal, json.Unmarshal})
	}
	for method := range pointer.Type().Methods() {
		format, marshals := strings.CutPrefix(method.Name, "Marshal")
		switch {
		case marshals && format != "JSON":
			found = append(found, pairOf(pointer, method.Name, "Unmarshal"+format)...)
		case method.Name == "GobEncode":
			found = append(found, pairOf(pointer, method.Name, "GobDecode")...)
		}
	}
	// An enumeration's String often indexes a table, and some libraries call it.
	if _, prints := pointer.Interface().(fmt.Stringer); prints && schema.Dynamic(rt).Kind.IsInteger() {
		found = append(found, methods{write: func(v any) ([]byte, error) { return []byte(v.(fmt.Stringer).String()), nil }})
	}
	return found
}

// pairOf returns nothing unless the marshaling method has the usual signature.
func pairOf(pointer reflect.Value, marshal, unmarshal string) []methods {
	write, read := bound[func() ([]byte, error)], bound[func([]byte) error]
	if write(pointer.Interface(), marshal) == nil {
		return nil
	}
	m := methods{write: func(v any) ([]byte, error) { return write(v, marshal)() }}
	if read(pointer.Interface(), unmarshal) != nil {
		m.read = func(data []byte, v any) error { return read(v, unmarshal)(data) }
	}
	return []methods{m}
}

// bound returns v's method of that name, or nil unless it is an F.
func bound[F any](v any, name string) (method F) {
	if found := reflect.ValueOf(v).MethodByName(name); found.IsValid() {
		method, _ = found.Interface().(F)
	}
	return method
}
