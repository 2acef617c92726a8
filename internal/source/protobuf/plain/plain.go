// Package plain converts between protobuf messages and the plain structs that stand for them.
//
// A plain struct has a field for each of its message's, with the tag pb:"N" for the number:
//
//	optional, required, a oneof's arm, a single message   *T
//	any other scalar                                      T, and int32 for an enum
//	repeated                                              []T
//	map                                                   map[K]V
//
// Each message has one plain value: an empty field is nil, and bytes behind a pointer or in a collection never are.
// Unknown fields have no place in it.
// Everything here goes by reflection, and none of it is timed.
package plain

import (
	"iter"
	"reflect"
	"strconv"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// numbers has the field numbers of each plain struct. Each row converts every value many times, so tags are parsed once.
var numbers sync.Map

// fields yields each field of the plain struct v, with its descriptor in md.
func fields(md protoreflect.MessageDescriptor, v reflect.Value) iter.Seq2[protoreflect.FieldDescriptor, reflect.Value] {
	return func(yield func(protoreflect.FieldDescriptor, reflect.Value) bool) {
		declared := md.Fields()
		for i, number := range numbersOf(v.Type()) {
			if !yield(declared.ByNumber(number), v.Field(i)) {
				return
			}
		}
	}
}

func numbersOf(t reflect.Type) (all []protoreflect.FieldNumber) {
	if known, ok := numbers.Load(t); ok {
		return known.([]protoreflect.FieldNumber)
	}
	for field := range t.Fields() {
		n, _ := strconv.ParseInt(field.Tag.Get("pb"), 10, 32) // zero is no field's number
		all = append(all, protoreflect.FieldNumber(n))
	}
	numbers.Store(t, all)
	return all
}

// ToMessage fills the empty message m from the plain struct that v points to.
// It goes by numbers, so m's schema may have other names.
func ToMessage(m protoreflect.Message, v any) { toMessage(m, reflect.ValueOf(v).Elem()) }

func toMessage(m protoreflect.Message, v reflect.Value) {
	for fd, field := range fields(m.Descriptor(), v) {
		switch {
		case (fd.HasPresence() || fd.Cardinality() == protoreflect.Repeated) && field.IsZero():
		case fd.IsMap():
			entries := m.Mutable(fd).Map()
			for key, elem := range field.Seq2() {
				entries.Set(toScalar(fd.MapKey(), key).MapKey(), toValue(fd.MapValue(), elem, entries.NewValue))
			}
		case fd.IsList():
			list := m.Mutable(fd).List()
			for _, elem := range field.Seq2() {
				list.Append(toValue(fd, elem, list.NewElement))
			}
		default:
			m.Set(fd, toValue(fd, reflect.Indirect(field), func() protoreflect.Value { return m.NewField(fd) }))
		}
	}
}

func toValue(fd protoreflect.FieldDescriptor, v reflect.Value, newMessage func() protoreflect.Value) protoreflect.Value {
	if fd.Message() == nil {
		return toScalar(fd, v)
	}
	value := newMessage()
	toMessage(value.Message(), v)
	return value
}

func toScalar(fd protoreflect.FieldDescriptor, v reflect.Value) protoreflect.Value {
	switch {
	case fd.Kind() == protoreflect.EnumKind:
		return protoreflect.ValueOfEnum(protoreflect.EnumNumber(v.Int()))
	case fd.Kind() != protoreflect.BytesKind:
		return protoreflect.ValueOf(v.Interface())
	case v.Kind() == reflect.String: // see [OpenLax]
		return protoreflect.ValueOfBytes([]byte(v.String()))
	}
	return protoreflect.ValueOfBytes(append([]byte{}, v.Bytes()...))
}

// FromMessage fills the zero plain struct that v points to from m.
func FromMessage(v any, m protoreflect.Message) { fromMessage(reflect.ValueOf(v).Elem(), m) }

func fromMessage(v reflect.Value, m protoreflect.Message) {
	for fd, field := range fields(m.Descriptor(), v) {
		if !m.Has(fd) {
			continue
		}
		switch value := m.Get(fd); {
		case fd.IsMap():
			field.Set(reflect.MakeMap(field.Type()))
			for key, elem := range value.Map().Range {
				field.SetMapIndex(fromValue(field.Type().Key(), key.Value()), fromValue(field.Type().Elem(), elem))
			}
		case fd.IsList():
			list := value.List()
			field.Set(reflect.MakeSlice(field.Type(), list.Len(), list.Len()))
			for i := range list.Len() {
				field.Index(i).Set(fromValue(field.Type().Elem(), list.Get(i)))
			}
		case field.Kind() == reflect.Pointer:
			field.Set(fromValue(field.Type().Elem(), value).Addr())
		default:
			field.Set(fromValue(field.Type(), value))
		}
	}
}

func fromValue(t reflect.Type, value protoreflect.Value) reflect.Value {
	v := reflect.New(t).Elem()
	switch held := value.Interface().(type) {
	case protoreflect.Message:
		fromMessage(v, held)
	case []byte:
		v.Set(reflect.ValueOf(append([]byte{}, held...)).Convert(t))
	default:
		v.Set(reflect.ValueOf(held).Convert(t))
	}
	return v
}
