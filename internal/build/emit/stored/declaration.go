package stored

import (
	"fmt"
	"reflect"
	"strings"
)

// carried returns the fields that a message holds, with those of an unexported embedded struct.
func carried(t reflect.Type) (fields []reflect.StructField) {
	for i := 0; i < t.NumField(); i++ {
		switch f := t.Field(i); {
		case f.Tag.Get("json") == "-" && f.Tag.Get("serbench") == "":
		case f.IsExported():
			fields = append(fields, f)
		case f.Anonymous && f.Type.Kind() == reflect.Struct:
			for _, inner := range carried(f.Type) {
				inner.Index = append([]int{i}, inner.Index...)
				fields = append(fields, inner)
			}
		}
	}
	return fields
}

// Declaration lists what decides the messages of some types, and of all within them. That is
// more than the compiler can check: tags, unexported fields, and methods that decode.
func Declaration(types ...reflect.Type) (lines []string) {
	seen := map[reflect.Type]bool{}
	for i := 0; i < len(types); i++ {
		t := types[i]
		if seen[t] || t.ConvertibleTo(timeType) {
			continue
		}
		seen[t] = true
		for pointer, m := reflect.PointerTo(t), 0; m < pointer.NumMethod(); m++ {
			if name := pointer.Method(m).Name; strings.HasPrefix(name, "Unmarshal") || name == "GobDecode" {
				lines = append(lines, fmt.Sprintf("%s has %s", t, name))
			}
		}
		switch t.Kind() {
		case reflect.Struct:
			for _, f := range carried(t) {
				types = append(types, f.Type)
			}
			if len(carried(t)) > 0 {
				lines = append(lines, fieldLines(t.String(), t)...)
			}
			continue
		case reflect.Map:
			types = append(types, t.Key(), t.Elem())
		case reflect.Pointer, reflect.Slice, reflect.Array:
			types = append(types, t.Elem())
		}
		if t.PkgPath() != "" {
			lines = append(lines, fmt.Sprintf("%s is of kind %s", t, t.Kind()))
		}
	}
	return lines
}

func fieldLines(owner string, t reflect.Type) (lines []string) {
	for i := 0; i < t.NumField(); i++ {
		f := t.Field(i)
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", owner, f.Name, f.Type, f.Tag)))
		if f.Anonymous && !f.IsExported() && f.Type.Kind() == reflect.Struct {
			lines = append(lines, fieldLines(owner+"."+f.Name, f.Type)...)
		}
	}
	return lines
}
