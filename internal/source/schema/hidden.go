package schema

import (
	"bytes"
	"reflect"
	"slices"
	"time"
)

// writesHiddenField reports whether a struct's own JSON methods carry a field that is tagged json:"-",
// as they do for raw JSON or for additional properties. To leave that field out would drop data.
func writesHiddenField(rt reflect.Type) bool {
	if !slices.Contains(formsOf(rt), JSON) {
		return false
	}
	for f := range rt.Fields() {
		if f.IsExported() && f.Tag.Get("json") == "-" && f.Tag.Get("serbench") == "" && carriedByJSON(rt, f.Index[0]) {
			return true
		}
	}
	return false
}

// carriedByJSON sets one field, and sees whether the JSON changes and the field comes back.
func carriedByJSON(rt reflect.Type, field int) bool {
	defer func() { _ = recover() }() // the methods never asked for such a value
	v, back := reflect.New(rt).Elem(), reflect.New(rt).Elem()
	without, _ := MarshalAs(JSON, v) // nil if they refuse a zero value
	setExample(v.Field(field), 0)
	with, err := MarshalAs(JSON, v)
	return err == nil && !bytes.Equal(with, without) && UnmarshalAs(JSON, with, back) == nil && !back.Field(field).IsZero()
}

// setExample makes v other than zero.
func setExample(v reflect.Value, depth int) {
	const deepest = 4 // a type may hold itself
	switch rt := v.Type(); {
	case depth > deepest || !v.CanSet():
	case rt.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt() || v.CanUint() || v.CanFloat():
		v.Set(reflect.ValueOf(1).Convert(rt))
	case rt.Kind() == reflect.String || rt.Kind() == reflect.Interface && rt.NumMethod() == 0:
		v.Set(reflect.ValueOf("1").Convert(rt))
	case rt.Kind() == reflect.Slice && rt.Elem() == byteType:
		v.SetBytes([]byte(`{"1":1}`))
	case rt == timeType:
		v.Set(reflect.ValueOf(time.Unix(1e9, 0)))
	case rt.Kind() == reflect.Pointer:
		v.Set(reflect.New(rt.Elem()))
		setExample(v.Elem(), depth+1)
	case rt.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(rt, 1, 1))
		setExample(v.Index(0), depth+1)
	case rt.Kind() == reflect.Map:
		key, elem := reflect.New(rt.Key()).Elem(), reflect.New(rt.Elem()).Elem()
		setExample(key, depth+1)
		setExample(elem, depth+1)
		v.Set(reflect.MakeMap(rt))
		v.SetMapIndex(key, elem)
	case rt.Kind() == reflect.Struct:
		for i := range v.NumField() {
			setExample(v.Field(i), depth+1)
		}
	}
}
