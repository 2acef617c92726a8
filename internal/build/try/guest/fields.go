package guest

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// A jsonField is a field as encoding/json sees it.
type jsonField struct {
	name   string
	typ    reflect.Type
	depth  int
	tagged bool
	quoted bool // its JSON stands within a string
}

// jsonFields follows encoding/json's rules: of the fields that share a name, the
// shallowest wins, then the tagged one, and a tie leaves the name to none.
func jsonFields(rt reflect.Type) []jsonField {
	all := appendFields(nil, rt, nil)
	var fields []jsonField
	for i, f := range all {
		beaten := false
		for j, rival := range all {
			beaten = beaten || i != j && rival.name == f.name &&
				(rival.depth < f.depth || rival.depth == f.depth && (rival.tagged || !f.tagged))
		}
		if !beaten {
			fields = append(fields, f)
		}
	}
	return fields
}

func appendFields(fields []jsonField, rt reflect.Type, outer []reflect.Type) []jsonField {
	if slices.Contains(outer, rt) {
		return fields
	}
	for f := range rt.Fields() {
		inner := f.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		name, embedsStruct := tagName(f), f.Anonymous && inner.Kind() == reflect.Struct
		switch {
		case f.Tag.Get("json") == "-" || !f.IsExported() && !embedsStruct:
		case embedsStruct && name == "":
			fields = appendFields(fields, inner, append(outer, rt))
		default:
			fields = append(fields, jsonField{cmp.Or(name, f.Name), f.Type, len(outer), name != "", isQuoted(f, inner.Kind())})
		}
	}
	return fields
}

// isQuoted reports whether f has the option "string", which counts only on a scalar.
func isQuoted(f reflect.StructField, kind reflect.Kind) bool {
	options := strings.Split(f.Tag.Get("json"), ",")[1:]
	return slices.Contains(options, "string") && (reflect.Bool <= kind && kind <= reflect.Float64 || kind == reflect.String)
}

// tagName returns "" also for a name that encoding/json ignores.
func tagName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	for _, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r) {
			return ""
		}
	}
	return name
}

func fieldFor(fields []jsonField, key string) (jsonField, bool) {
	i := slices.IndexFunc(fields, func(f jsonField) bool { return f.name == key })
	if i < 0 {
		i = slices.IndexFunc(fields, func(f jsonField) bool { return strings.EqualFold(f.name, key) })
	}
	if i < 0 {
		return jsonField{}, false
	}
	return fields[i], true
}
