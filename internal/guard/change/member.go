package change

import (
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

// A member is a field of a struct, or of a struct that it embeds. Moving
// a field into an embedded struct thus changes nothing here, as in JSON.
type member struct {
	*schema.Field
	name     string // as Go promotes it
	owner    *schema.Type
	route    []int // to its node, by the positions of fields
	optional bool  // it lies in an embedded pointer
}

func membersOf(t *schema.Type) []member {
	all := collect(t, member{}, []*schema.Type{t})
	for i, m := range all {
		shadows := func(other member) bool {
			return other.Name == m.Name && other.name != m.name && len(other.route) <= len(m.route)
		}
		if !slices.ContainsFunc(all, shadows) {
			all[i].name = m.Name
		}
	}
	return all
}

func collect(t *schema.Type, via member, outer []*schema.Type) (members []member) {
	for i, f := range t.Fields {
		m := member{f, via.name + f.Name, t, append(slices.Clip(via.route), i), via.optional}
		inner, optional := pointee(f.Type)
		switch {
		case f.Embedded && inner.Kind == schema.Struct && !slices.Contains(outer, inner):
			m.name, m.optional = m.name+".", m.optional || optional
			members = append(members, collect(inner, m, append(slices.Clip(outer), inner))...)
		case inner.Kind != schema.Other:
			members = append(members, m)
		}
	}
	return members
}

// in returns the member's node within that of its struct.
func (m member) in(n tree.Node) tree.Node {
	for _, i := range m.route {
		if n.Kind != tree.Struct {
			return tree.Node{Kind: tree.Null}
		}
		n = n.Items[i]
	}
	return n
}

// hidden reports whether most rows leave the field out.
func (m member) hidden() bool { return m.Reason != "" }

// pointee returns the type within any pointers. A nil type stands for what an interface holds.
func pointee(t *schema.Type) (inner *schema.Type, optional bool) {
	for t != nil && t.Kind == schema.Pointer && t.Elem != t {
		t, optional = t.Elem, true
	}
	return t, optional
}

// innermost returns the type within any pointers and collections, and "[]" for each collection.
func innermost(t *schema.Type) (inner *schema.Type, steps string) {
	var outer []*schema.Type // a collection may hold itself
	for t.Elem != nil && t.Kind != schema.Bytes && !t.IsByteArray() && !slices.Contains(outer, t) {
		if t.Kind != schema.Pointer {
			steps += "[]"
		}
		outer, t = append(outer, t), t.Elem
	}
	return t, steps
}

var zeroTime = time.Time{}.Format(time.RFC3339Nano)

// filled reports whether a node holds more than zeros.
func filled(n tree.Node) bool {
	switch n.Kind {
	case tree.List, tree.Struct:
		return slices.ContainsFunc(n.Items, filled)
	case tree.Map, tree.Tagged:
		return len(n.Items) > 0
	case tree.Bool:
		return n.Text == "true"
	case tree.Bytes:
		return strings.Trim(n.Text, "\x00") != ""
	case tree.Time:
		return n.Text != zeroTime
	}
	return n.Text != "" && n.Text != "0"
}

// holds is [filled], but also takes a pointer or an element for data, whatever lies in it.
func holds(t *schema.Type, n tree.Node) bool {
	return filled(n) || t.Kind == schema.Pointer && n.Kind != tree.Null || t.Kind == schema.Slice && len(n.Items) > 0
}

// sameShape reports whether two types have the same kinds, and fields of the same names, tags and order, all the way down.
func sameShape(a, b *schema.Type) bool { return shapes{}.same(a, b) }

// shapes holds the pairs of types that are being compared.
type shapes map[[2]*schema.Type]bool

func (s shapes) same(a, b *schema.Type) bool {
	if a == nil || b == nil {
		return a == b
	}
	if s[[2]*schema.Type{a, b}] {
		return true
	}
	s[[2]*schema.Type{a, b}] = true
	if a.Kind != b.Kind || a.Len != b.Len || (a.Kind == schema.Opaque || a.HasMethods || b.HasMethods) && a.Display != b.Display {
		return false
	}
	return s.same(a.Key, b.Key) && s.same(a.Elem, b.Elem) && slices.EqualFunc(ordinary(a), ordinary(b), func(f, g *schema.Field) bool {
		return f.Name == g.Name && f.Tag == g.Tag && s.same(f.Type, g.Type)
	})
}

// ordinary returns the fields that every row is to carry.
func ordinary(t *schema.Type) []*schema.Field {
	return slices.DeleteFunc(slices.Clone(t.Fields), func(f *schema.Field) bool { return f.Reason != "" })
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}
