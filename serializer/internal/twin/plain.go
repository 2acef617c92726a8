package twin

import (
	"reflect"
	"strconv"
)

// Plain returns an unnamed type laid out as t. It stands in for the
// declaration "type plain T", by which a hook avoids calling itself.
func Plain(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Slice:
		return reflect.SliceOf(t.Elem())
	case reflect.Array:
		return reflect.ArrayOf(t.Len(), t.Elem())
	case reflect.Map:
		return reflect.MapOf(t.Key(), t.Elem())
	case reflect.Struct:
		var fields []reflect.StructField
		for i := range t.NumField() { // Type.Fields would need Go 1.26
			fields = append(fields, plainField(t.Field(i)))
		}
		return reflect.StructOf(fields)
	}
	for _, scalar := range []any{
		false, "", 0, int8(0), int16(0), int32(0), int64(0),
		uint(0), uint8(0), uint16(0), uint32(0), uint64(0), float32(0), float64(0),
	} {
		if reflect.TypeOf(scalar).Kind() == t.Kind() {
			return reflect.TypeOf(scalar)
		}
	}
	return t
}

// plainField names an embedded field, since StructOf cannot embed a type that has methods.
func plainField(f reflect.StructField) reflect.StructField {
	switch {
	case f.IsExported():
	case f.Anonymous && f.Type.Kind() == reflect.Struct:
		f.Name, f.PkgPath = "Embedded"+strconv.Itoa(f.Index[0]), ""
	default:
		f.PkgPath = "twin" // StructOf wants all unexported fields in one package
	}
	f.Anonymous = false
	return f
}
