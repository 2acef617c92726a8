// Package tagged converts between a struct that gogo generated and the plain struct of the same message.
// It goes by the field numbers in their tags, and calls none of the methods that are measured.
//
// This file is copied beside the generated code.
package tagged

import (
	"reflect"
	"strings"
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
		values := fields(src)
		for number, field := range places(dst) {
			if value, ok := values[number]; ok {
				c.assignField(field(), value)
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

// number returns a field's number, or "" if it has none.
func number(field reflect.StructField) string {
	if parts := strings.Split(field.Tag.Get("protobuf"), ","); len(parts) > 1 {
		return parts[1]
	}
	return field.Tag.Get("pb")
}

// fields returns those that are not nil, by number.
func fields(message reflect.Value) map[string]reflect.Value {
	present := map[string]reflect.Value{}
	for field, value := range message.Fields() {
		switch value.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
			if value.IsNil() {
				continue
			}
		}
		if value.Kind() == reflect.Interface { // a oneof, which points to a struct of one field
			wrapper := value.Elem().Elem()
			field, value = wrapper.Type().Field(0), wrapper.Field(0)
		}
		if n := number(field); n != "" {
			present[n] = value
		}
	}
	return present
}

// places returns, by number, a function that gives the field to set. It makes that field the case of its oneof.
func places(message reflect.Value) map[string]func() reflect.Value {
	all := map[string]func() reflect.Value{}
	for field, value := range message.Fields() {
		all[number(field)] = func() reflect.Value { return value }
		if value.Kind() != reflect.Interface {
			continue
		}
		for _, wrapper := range message.Addr().Interface().(interface{ XXX_OneofWrappers() []any }).XXX_OneofWrappers() {
			if t := reflect.TypeOf(wrapper); t.Implements(field.Type) {
				all[number(t.Elem().Field(0))] = func() reflect.Value {
					value.Set(reflect.New(t.Elem()))
					return value.Elem().Elem().Field(0)
				}
			}
		}
	}
	return all
}
