package gen

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A Tag is the value of a struct tag of the form "name,option,option".
type Tag struct {
	Name    string
	Options []string
}

// Tag returns the first that the source field has of the tags with these keys.
// Where the twin has renamed the field, the tag gives it its own name again,
// except to an embedded struct, which a name would turn into a nested one.
func (f *Field) Tag(keys ...string) Tag {
	if f.Source == nil {
		return Tag{}
	}
	value, from := "", ""
	for _, key := range keys {
		if value == "" {
			value, from = reflect.StructTag(f.Source.Tag).Get(key), key
		}
	}
	// A json tag that only stands in for the library's own does not leave out a field that a serbench tag brings in.
	if value == "-" && from == "json" && keys[0] != "json" {
		value = ""
	}
	parts := strings.Split(value, ",")
	if parts[0] == "" && f.GoName != f.Source.Name && f.embedded() == nil {
		parts[0] = f.Source.Name
	}
	return Tag{parts[0], parts[1:]}
}

// With returns t with an option if on is set, and otherwise without it.
func (t Tag) With(option string, on bool) Tag {
	t.Options = slices.DeleteFunc(slices.Clone(t.Options), func(o string) bool { return o == option })
	if on {
		t.Options = append(t.Options, option)
	}
	return t
}

// As returns the struct tag that has t under a key, or "" if t says nothing.
func (t Tag) As(key string) string {
	if t.Name == "" && len(t.Options) == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%q", key, strings.Join(append([]string{t.Name}, t.Options...), ","))
}
