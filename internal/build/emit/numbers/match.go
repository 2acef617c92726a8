package numbers

import (
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// match pairs today's fields with the earlier ones, and returns those that are left.
func match(fields []*schema.Field, old []Field) (earlier map[*schema.Field]Field, removed []Field) {
	earlier, removed = map[*schema.Field]Field{}, slices.Clone(old)
	for _, same := range []func(*schema.Field, Field) bool{
		func(f *schema.Field, was Field) bool { return f.Name == was.Name },
		func(f *schema.Field, was Field) bool { return isTagged(f) && f.Number == was.Number },
		func(f *schema.Field, was Field) bool { return was.JSON != "" && jsonName(f) == was.JSON },
	} {
		for _, f := range fields {
			_, paired := earlier[f]
			if i := slices.IndexFunc(removed, func(was Field) bool { return same(f, was) }); i >= 0 && !paired {
				earlier[f] = removed[i]
				removed = slices.Delete(removed, i, i+1)
			}
		}
	}
	return earlier, removed
}

// number leaves a tagged field its number. A new field gets one above all that the struct has ever
// had, and not one in a gap, since a format that goes by position must have it last.
func number(fields []*schema.Field, earlier map[*schema.Field]Field, old Struct) {
	highest, tagged := 0, map[int]bool{}
	for _, was := range slices.Concat(old.Fields, old.Reserved) {
		highest = max(highest, was.Number)
	}
	for _, f := range fields {
		if isTagged(f) {
			tagged[f.Number], highest = true, max(highest, f.Number)
		}
	}
	for _, f := range fields {
		switch was, known := earlier[f]; {
		case isTagged(f):
		case known && !tagged[was.Number]:
			f.Number = was.Number
		default:
			highest++
			f.Number = highest
		}
	}
}

func isTagged(f *schema.Field) bool { return reflect.StructTag(f.Tag).Get("serbench") != "" }

func jsonName(f *schema.Field) string {
	name, _, _ := strings.Cut(reflect.StructTag(f.Tag).Get("json"), ",")
	if name == "-" {
		return ""
	}
	return name
}

// NewName returns today's name of a field that the struct had, or "" if it is gone.
func (c Changes) NewName(t *schema.Type, earlier string) string { return c.renamed[t][earlier] }
