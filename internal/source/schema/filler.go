package schema

import (
	"fmt"
	"reflect"
	"strings"
)

// A Filler can take the place of a field whose type is out of reach. It lies in
// memory as that type does, and has its pointers where the collector expects them.
type Filler struct {
	Type        string // an expression that needs no import
	Size, Align int
}

func fillerType(rt reflect.Type) string {
	switch rt.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func:
		return "*byte"
	case reflect.Slice:
		return "[]byte"
	case reflect.Interface:
		return "any"
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", rt.Len(), fillerType(rt.Elem()))
	case reflect.Struct:
		fields := make([]string, rt.NumField())
		for i := range fields {
			fields[i] = "_ " + fillerType(rt.Field(i).Type)
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	}
	return rt.Kind().String()
}
