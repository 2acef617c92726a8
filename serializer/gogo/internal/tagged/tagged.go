// Package tagged converts between a struct that gogo generated and the plain struct of the same message.
// It goes by the field numbers in their tags, and calls none of the methods that are measured.
//
// This file is copied beside the generated code.
package tagged

import (
	"iter"
	"reflect"
	"strings"
	"sync"
)

// ToGogo fills the zero message at m from the plain struct at v.
func ToGogo(m, v any) { copier{}.assign(reflect.ValueOf(m).Elem(), reflect.ValueOf(v)) }

// FromGogo fills the zero plain struct at v from the message at m.
func FromGogo(v, m any) {
	copier{toPlain: true}.assign(reflect.ValueOf(v).Elem(), reflect.ValueOf(m))
}

type copier struct {
	toPlain bool // an empty field is nil there, unless a pointer says that it is present
}

// assign takes a value that is present. Each side may hold it by a pointer or not.
func (c copier) assign(dst, src reflect.Value) {
	src = reflect.Indirect(src)
	if dst.Kind() == reflect.Pointer {
		dst.Set(reflect.New(dst.Type().Elem()))
		dst = dst.Elem()
	}
	switch {
	case !src.IsValid(): // a nil in a map stands for an empty message
	case dst.Kind() == reflect.Struct:
		places := layoutOf(dst.Type()).places
		for number, value := range present(src) {
			if place, ok := places[number]; ok {
				c.assignField(place.in(dst), value)
			}
		}
	case dst.Kind() == reflect.Map:
		dst.Set(reflect.MakeMapWithSize(dst.Type(), src.Len()))
		for key, value := range src.Seq2() {
			element := reflect.New(dst.Type().Elem()).Elem()
			c.assign(element, value)
			dst.SetMapIndex(key, element)
		}
	case dst.Kind() != reflect.Slice:
		dst.Set(src.Convert(dst.Type()))
	case dst.Type().Elem().Kind() == reflect.Uint8:
		dst.SetBytes(append([]byte{}, src.Bytes()...))
	default:
		dst.Set(reflect.MakeSlice(dst.Type(), src.Len(), src.Len()))
		for i := range src.Len() {
			c.assign(dst.Index(i), src.Index(i))
		}
	}
}

func (c copier) assignField(dst, src reflect.Value) {
	c.assign(dst, src)
	if c.toPlain && (dst.Kind() == reflect.Slice || dst.Kind() == reflect.Map) && dst.Len() == 0 {
		dst.SetZero()
	}
}

// A place is where a struct holds one of its message's fields.
type place struct {
	index   int
	wrapper reflect.Type // for a case of a oneof, the struct of one field that its interface points to
}

// in returns the field to set, and makes it the case of its oneof.
func (p place) in(message reflect.Value) reflect.Value {
	if p.wrapper == nil {
		return message.Field(p.index)
	}
	chosen := reflect.New(p.wrapper)
	message.Field(p.index).Set(chosen)
	return chosen.Elem().Field(0)
}

// A layout is what a struct's tags say.
type layout struct {
	numbers []string // of each field, or "" if it has none
	places  map[string]place
}

var layouts sync.Map // by type

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{places: map[string]place{}}
	for i := range t.NumField() {
		field := t.Field(i)
		l.numbers, l.places[number(field)] = append(l.numbers, number(field)), place{index: i}
		if field.Type.Kind() != reflect.Interface {
			continue
		}
		for _, wrapper := range reflect.New(t).Interface().(interface{ XXX_OneofWrappers() []any }).XXX_OneofWrappers() {
			if w := reflect.TypeOf(wrapper); w.Implements(field.Type) {
				l.places[number(w.Elem().Field(0))] = place{i, w.Elem()}
			}
		}
	}
	layouts.Store(t, l)
	return l
}

func number(field reflect.StructField) string {
	if parts := strings.Split(field.Tag.Get("protobuf"), ","); len(parts) > 1 {
		return parts[1]
	}
	return field.Tag.Get("pb")
}

// present yields the fields that are not nil, with their numbers.
func present(message reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for i, number := range layoutOf(message.Type()).numbers {
			value := message.Field(i)
			switch value.Kind() {
			case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
				if value.IsNil() {
					continue
				}
			}
			if value.Kind() == reflect.Interface {
				wrapper := value.Elem().Elem()
				number, value = layoutOf(wrapper.Type()).numbers[0], wrapper.Field(0)
			}
			if number != "" && !yield(number, value) {
				return
			}
		}
	}
}
