package jsontwin

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Member is a key of the object that encoding/json writes for a struct.
type Member struct {
	Key  string
	Path []*schema.Field // the embedded structs on the way, then the field

	Quoted, OmitEmpty, OmitZero bool // the tag's options

	depth  int
	tagged bool // the key comes from a tag
}

// MembersOf applies the rules of encoding/json: of the fields that share a key,
// the shallowest wins, then the tagged one, and after a tie none does.
func MembersOf(t *schema.Type) []Member {
	all := candidates(Member{}, []*schema.Type{t})
	var members []Member
	for i, m := range all {
		rivals := func(other Member) bool {
			return other.Key == m.Key && (other.depth < m.depth || other.depth == m.depth && (other.tagged || !m.tagged))
		}
		if !slices.ContainsFunc(all[:i], rivals) && !slices.ContainsFunc(all[i+1:], rivals) {
			members = append(members, m)
		}
	}
	return members
}

// Type returns that of the member's field.
func (m Member) Type() *schema.Type { return m.Path[len(m.Path)-1].Type }

// In returns the expression for the member's field in a struct. It calls
// embedded for each pointer on the way, with the type that it points to.
func (m Member) In(expr string, embedded func(pointer string, target *schema.Type)) string {
	for i, f := range m.Path {
		expr = gen.Select(expr, f.Name)
		if i < len(m.Path)-1 && f.Type.Kind == schema.Pointer {
			embedded(expr, f.Type.Elem)
		}
	}
	return expr
}

// Allocating returns what [Member.In] takes to print the allocation of each nil pointer.
func Allocating(f *gen.File) func(string, *schema.Type) {
	return func(pointer string, target *schema.Type) {
		f.Line("if %s == nil {\n%[1]s = new(%s)\n}", pointer, f.Type(target))
	}
}

// candidates lists the fields of the last of the structs, each of which embeds the next.
func candidates(outer Member, structs []*schema.Type) []Member {
	var all []Member
	for _, f := range structs[len(structs)-1].Fields {
		key, options, _ := strings.Cut(reflect.StructTag(f.Tag).Get("json"), ",")
		m := Member{
			Key: key, Path: append(slices.Clone(outer.Path), f), depth: outer.depth + len(f.Index), tagged: isKey(key),
		}
		inner := f.Type
		if inner.Kind == schema.Pointer && inner.Name == "" {
			inner = inner.Elem
		}
		has := func(option string) bool { return slices.Contains(strings.Split(options, ","), option) }
		m.Quoted, m.OmitEmpty, m.OmitZero = inner.Kind.IsScalar() && has("string"), has("omitempty"), has("omitzero")
		switch {
		case m.tagged:
			all = append(all, m)
		case !f.Embedded || !isStruct(inner):
			m.Key = f.Name
			all = append(all, m)
		case !slices.Contains(structs, inner):
			all = append(all, candidates(m, append(slices.Clone(structs), inner))...)
		}
	}
	return all
}

func isStruct(t *schema.Type) bool {
	return t.Kind == schema.Struct || t.Kind == schema.Time || t.Kind == schema.Opaque
}

// isKey reports whether encoding/json takes a key from a tag.
func isKey(key string) bool {
	return key != "" && !strings.ContainsFunc(key, func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", char)
	})
}
