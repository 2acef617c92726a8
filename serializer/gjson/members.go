package gjson

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/serbench/serbench/internal/source/schema"
)

// A member is a key of the object that encoding/json writes for a struct.
type member struct {
	key    string
	path   []*schema.Field // the embedded structs on the way, then the field
	depth  int
	tagged bool // the key comes from a tag
	quoted bool // the tag has the string option
}

// membersOf applies the rules of encoding/json: of the fields that share a key,
// the shallowest wins, then the tagged one, and after a tie none does.
func membersOf(t *schema.Type) []member {
	all := candidates(member{}, []*schema.Type{t})
	var members []member
	for i, m := range all {
		rivals := func(other member) bool {
			return other.key == m.key && (other.depth < m.depth || other.depth == m.depth && (other.tagged || !m.tagged))
		}
		if !slices.ContainsFunc(all[:i], rivals) && !slices.ContainsFunc(all[i+1:], rivals) {
			members = append(members, m)
		}
	}
	return members
}

// candidates lists the fields of the last of the structs, each of which embeds the next.
func candidates(outer member, structs []*schema.Type) []member {
	var all []member
	for _, f := range structs[len(structs)-1].Fields {
		key, options, _ := strings.Cut(reflect.StructTag(f.Tag).Get("json"), ",")
		m := member{
			key: key, path: append(slices.Clone(outer.path), f), depth: outer.depth + len(f.Index), tagged: isKey(key),
		}
		inner := f.Type
		if inner.Kind == schema.Pointer && inner.Name == "" {
			inner = inner.Elem
		}
		m.quoted = inner.Kind.IsScalar() && slices.Contains(strings.Split(options, ","), "string")
		switch {
		case m.tagged:
			all = append(all, m)
		case !f.Embedded || !isStruct(inner):
			m.key = f.Name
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
