package plain

import (
	"reflect"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/codec"
)

// Confine turns the plain struct that v points to into a valid message that a generated type can hold.
// A type of gogo's may lack a field's presence, or read a string as a quantity or a UUID.
// If it refuses the message, that loses its strings and bytes, and then everything.
func Confine(md protoreflect.MessageDescriptor, v any, generated codec.Native) {
	value := reflect.ValueOf(v).Elem()
	for _, simplify := range []func(reflect.Value){func(reflect.Value) {}, dropText, reflect.Value.SetZero} {
		simplify(value)
		Mend(md, v)
		m, held := generated.New(), reflect.New(value.Type())
		if generated.From(m, v) == nil && generated.To(m, held.Interface()) == nil {
			value.Set(held.Elem())
			return
		}
	}
}

func dropText(v reflect.Value) {
	if holdsText(v.Type()) {
		v.SetZero()
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			dropText(v.Elem())
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			dropText(field)
		}
	case reflect.Slice:
		for _, elem := range v.Seq2() {
			dropText(elem)
		}
	case reflect.Map:
		editEntries(v, dropText)
	}
}

func holdsText(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return holdsText(t.Elem())
	}
	return t.Kind() == reflect.String || t.Kind() == reflect.Uint8
}

// editEntries lets edit change each value of a map.
func editEntries(v reflect.Value, edit func(reflect.Value)) {
	for _, key := range v.MapKeys() {
		elem := reflect.New(v.Type().Elem()).Elem()
		elem.Set(v.MapIndex(key))
		edit(elem)
		v.SetMapIndex(key, elem)
	}
}
