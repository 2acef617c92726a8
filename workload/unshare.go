package workload

import (
	"go/ast"
	"reflect"
)

// The parser ties identifiers to their declarations through these, which makes cycles.
//
//nolint:staticcheck // deprecated, but still fields of the tree
var objectType, scopeType = reflect.TypeFor[*ast.Object](), reflect.TypeFor[*ast.Scope]()

// unshared returns a copy of a tree in which no pointer occurs twice, empty
// slices are nil, and the parser's objects and scopes are left out.
func unshared[T any](tree T) T {
	unshare(reflect.ValueOf(&tree).Elem())
	return tree
}

// unshare replaces what v refers to with a copy.
func unshare(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() || v.Type() == objectType || v.Type() == scopeType {
			v.SetZero()
			return
		}
		original := v.Elem()
		if v.Kind() == reflect.Interface {
			original = original.Elem() // every node is a pointer
		}
		duplicate := reflect.New(original.Type())
		duplicate.Elem().Set(original)
		unshare(duplicate.Elem())
		v.Set(duplicate)
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	}
}
