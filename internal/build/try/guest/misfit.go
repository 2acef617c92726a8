package guest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// misfit descends to the part of n that caused err, since a type's own methods name no field.
func misfit(rt reflect.Type, n *node, path string, err error) error {
	for rt.Kind() == reflect.Pointer {
		rt = rt.Elem()
	}
	for i, child := range n.children {
		inner, step := partOf(rt, n, i)
		if inner == nil {
			continue
		}
		if err := json.Unmarshal(child.text(), reflect.New(inner).Interface()); err != nil {
			return misfit(inner, child, path+step, err)
		}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s is a JSON %s, which does not fit %s", describe(strings.TrimSuffix(path+"."+wrong.Field, ".")), wrong.Value, wrong.Type)
	}
	return fmt.Errorf("%s does not fit %s: %w", describe(path), rt, err)
}

// partOf returns the type that a child of n is decoded into by itself, or nil, and the step to it.
func partOf(rt reflect.Type, n *node, i int) (reflect.Type, string) {
	key := n.children[i].key
	switch kind, isList := rt.Kind(), n.token == json.Delim('['); {
	case reflect.PointerTo(rt).Implements(reflect.TypeFor[json.Unmarshaler]()):
	case isList && (kind == reflect.Slice || kind == reflect.Array):
		return rt.Elem(), "[" + strconv.Itoa(i) + "]"
	case !isList && kind == reflect.Map:
		return rt.Elem(), "." + key
	case !isList && kind == reflect.Struct:
		if field, found := fieldFor(jsonFields(rt), key); found && !field.quoted {
			return field.typ, "." + key
		}
	}
	return nil, ""
}
