package numbers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// A Shape is a type as a format sees it, which is without the names of Go's types.
type Shape struct {
	Type    string   `json:"type"`              // such as "map[string][]struct"
	Structs []string `json:"structs,omitempty"` // the [ID] of each struct in Type
}

// ID tells a type from every other.
func ID(t *schema.Type) string {
	switch {
	case t.Name != "":
		return t.PkgPath + "." + t.Name
	case t.Kind == schema.Map:
		return "map[" + ID(t.Key) + "]" + ID(t.Elem)
	case t.Elem != nil:
		return prefixOf(t) + ID(t.Elem)
	}
	return t.Display
}

func prefixOf(t *schema.Type) string {
	switch t.Kind {
	case schema.Pointer:
		return "*"
	case schema.Array:
		return fmt.Sprintf("[%d]", t.Len)
	}
	return "[]"
}

// shapeOf also returns the structs and the interfaces in t, without those within them.
func shapeOf(t *schema.Type) (shape Shape, structs, interfaces []*schema.Type) {
	var spell func(t *schema.Type, outer []*schema.Type) string
	spell = func(t *schema.Type, outer []*schema.Type) string {
		if slices.Contains(outer, t) {
			return "itself"
		}
		outer = append(outer, t)
		switch {
		case t.Kind == schema.Struct:
			structs = append(structs, t)
			shape.Structs = append(shape.Structs, ID(t))
		case t.Kind == schema.Interface:
			interfaces = append(interfaces, t)
		case t.Kind == schema.Opaque:
			return t.Display
		case t.Kind == schema.Map:
			return "map[" + spell(t.Key, outer) + "]" + spell(t.Elem, outer)
		case t.Elem != nil && t.Kind != schema.Bytes:
			return prefixOf(t) + spell(t.Elem, outer)
		}
		return string(t.Kind)
	}
	shape.Type = spell(t, nil)
	return shape, structs, interfaces
}

// kind is exact for a scalar, and [schema.Other] for the rest.
func (s Shape) kind() schema.Kind {
	if kind := schema.Kind(s.Type); kind.IsScalar() && !strings.Contains(s.Type, ".") {
		return kind
	}
	return schema.Other
}

// fits reports whether every value of the shape has an equal in the other. Whether a
// format then reads the one as the other is for stored messages to show.
func (s Shape) fits(other Shape) bool {
	parts := func(shape string) []string {
		return strings.FieldsFunc(strings.ReplaceAll(shape, "*", ""), func(r rune) bool { return r == ']' })
	}
	return slices.EqualFunc(parts(s.Type), parts(other.Type), func(a, b string) bool {
		a, aIsKey := strings.CutPrefix(a, "map[")
		b, bIsKey := strings.CutPrefix(b, "map[")
		return aIsKey == bIsKey && (a == b || widens(schema.Kind(a), schema.Kind(b)))
	})
}

func widens(from, to schema.Kind) bool {
	switch {
	case from.IsUnsigned() && to.IsSigned():
		return bits(from) < bits(to)
	case from.IsSigned() && to.IsSigned(), from.IsUnsigned() && to.IsUnsigned(), from.IsFloat() && to.IsFloat():
		return bits(from) <= bits(to)
	}
	return false
}

func bits(k schema.Kind) int {
	if n, err := strconv.Atoi(strings.TrimLeft(string(k), "uintfloa")); err == nil {
		return n
	}
	return 64
}
