package schema

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
)

var (
	marshalSignature   = reflect.TypeFor[func() ([]byte, error)]()
	unmarshalSignature = reflect.TypeFor[func([]byte) error]()
)

func formsOf(rt reflect.Type) []Form {
	pointer := reflect.Zero(reflect.PointerTo(rt))
	has := func(name string, signature reflect.Type) bool {
		method := pointer.MethodByName(name)
		return method.IsValid() && method.Type() == signature
	}
	var forms []Form
	for _, form := range []Form{Text, Binary, JSON, Gob} {
		marshal, unmarshal := form.Methods()
		if has(marshal, marshalSignature) && has(unmarshal, unmarshalSignature) {
			forms = append(forms, form)
		}
	}
	return forms
}

// isOpaque reports whether a struct can be carried whole only by its own methods.
func isOpaque(rt reflect.Type) bool {
	forms := formsOf(rt)
	if len(forms) == 0 {
		return false
	}
	// Methods promoted from an embedded field know nothing of the other fields.
	for f := range rt.Fields() {
		if f.Anonymous && rt.NumField() > 1 && slices.Equal(formsOf(indirect(f.Type)), forms) {
			return false
		}
	}
	return hidesState(rt, map[reflect.Type]bool{}) || writesHiddenField(rt)
}

func hidesState(rt reflect.Type, seen map[reflect.Type]bool) bool {
	seen[rt] = true
	for f := range rt.Fields() {
		if !f.IsExported() && f.Name != "_" && !isMarker(f) {
			return true
		}
		inner := indirect(f.Type)
		if inner.Kind() == reflect.Struct && !seen[inner] && len(formsOf(inner)) == 0 && hidesState(inner, seen) {
			return true
		}
	}
	return false
}

func indirect(rt reflect.Type) reflect.Type {
	if rt.Kind() == reflect.Pointer {
		return rt.Elem()
	}
	return rt
}

// addressOf returns a pointer to v, or to a copy where v has no address.
func addressOf(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v.Addr()
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// MarshalAs calls v's own method for that form.
func MarshalAs(form Form, v reflect.Value) ([]byte, error) {
	pointer := addressOf(v).Interface()
	switch form {
	case Text:
		return pointer.(encoding.TextMarshaler).MarshalText()
	case Binary:
		return pointer.(encoding.BinaryMarshaler).MarshalBinary()
	case JSON:
		return pointer.(json.Marshaler).MarshalJSON()
	}
	return pointer.(interface{ GobEncode() ([]byte, error) }).GobEncode()
}

// UnmarshalAs sets v, which has an address, by its own method for that form.
func UnmarshalAs(form Form, data []byte, v reflect.Value) error {
	pointer := v.Addr().Interface()
	switch form {
	case Text:
		return pointer.(encoding.TextUnmarshaler).UnmarshalText(data)
	case Binary:
		return pointer.(encoding.BinaryUnmarshaler).UnmarshalBinary(data)
	case JSON:
		return pointer.(json.Unmarshaler).UnmarshalJSON(data)
	}
	return pointer.(interface{ GobDecode([]byte) error }).GobDecode(data)
}

// exactForm picks the form that keeps most: a decimal's text drops trailing zeros.
func exactForm(t *Type) Form {
	for _, form := range []Form{Binary, Gob} {
		if slices.Contains(t.Forms, form) {
			return form
		}
	}
	return t.Forms[0]
}

// equalByMethod calls a's Equal method, if it has one that takes b.
func equalByMethod(a, b reflect.Value) (equal, ok bool) {
	method := addressOf(a).MethodByName("Equal")
	if !method.IsValid() {
		return false, false
	}
	signature := method.Type()
	if signature.NumIn() != 1 || signature.NumOut() != 1 || signature.Out(0).Kind() != reflect.Bool {
		return false, false
	}
	for _, argument := range []reflect.Value{b, addressOf(b)} {
		if argument.Type() == signature.In(0) {
			return method.Call([]reflect.Value{argument})[0].Bool(), true
		}
	}
	return false, false
}
