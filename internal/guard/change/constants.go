package change

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
)

// Constants holds the named values of types, by package path, a dot and the type's name.
// A stored 2 means another thing once a constant has been put in before it.
type Constants map[string]Names

// Names holds values, as text, by their names.
type Names map[string]string

// of returns the names for a scalar of type t in field f. Either may be nil.
// A field of a protobuf message has them in its tag: enum:"NEW=0,PAID=1".
func (c Constants) of(t *schema.Type, f *schema.Field) Names {
	if t == nil || !t.Kind.IsScalar() {
		return nil
	}
	key := t.PkgPath + "." + t.Name
	if f == nil || f.Tag == "" || t.Kind != schema.Int32 {
		return c[key]
	}
	list := reflect.StructTag(f.Tag).Get("enum")
	if _, parsed := c[list]; !parsed && strings.Contains(list, "=") {
		c[list] = Names{}
		for entry := range strings.SplitSeq(list, ",") {
			name, value, _ := strings.Cut(entry, "=")
			c[list][name] = value
		}
	}
	if c[list] != nil {
		return c[list]
	}
	return c[key]
}

// Survey returns one that gives each field within a model each of its named values, and each map each of its named keys.
func (c Constants) Survey(model *schema.Type) *worker.Survey {
	survey := &worker.Survey{Constants: map[string][]string{}, Keys: map[string][]string{}}
	for _, owner := range model.All() {
		if values := c.of(owner.Key, nil).values(); values != nil {
			survey.Keys[worker.KeyID(owner)] = values
		}
		for _, f := range owner.Fields {
			inner, _ := innermost(f.Type)
			if values := c.of(inner, f).values(); values != nil {
				survey.Constants[worker.FieldID(owner, f)] = values
			}
		}
	}
	return survey
}

// values returns those to try.
func (n Names) values() []string {
	const most = 512
	values := slices.Compact(slices.Sorted(maps.Values(n)))
	return values[:min(len(values), most)]
}

// having returns the names of a value, in order.
func (n Names) having(value string) (names []string) {
	for name, v := range n {
		if v == value {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (n Names) label(value string) string {
	if names := n.having(value); names != nil {
		return " (" + names[0] + ")"
	}
	return ""
}

// keyLabels names the first few keys of a map.
func (n Names) keyLabels(m tree.Node) (labels string) {
	const most = 3
	for _, key := range m.Keys[:min(len(m.Keys), most)] {
		if names := n.having(key.Text); names != nil {
			labels += " (" + key.String() + " is " + names[0] + ")"
		}
	}
	return labels
}

// sameMeaning compares two values by their names. Named is false if no name that both sides have bears on them.
func sameMeaning(sent, known Names, wrote, read string) (same, named bool) {
	for _, name := range sent.having(wrote) {
		value, shared := known[name]
		same, named = same || shared && value == read, named || shared
	}
	if named || sent.having(wrote) == nil {
		return same, named
	}
	// The constant is gone or renamed. Another may have moved into its place.
	return false, slices.ContainsFunc(known.having(read), func(name string) bool { return sent[name] != "" })
}

// counterpart returns the reader's value for a writer's: that of the same name, if both have one.
func counterpart(sent, known Names, wrote string) string {
	value := wrote
	for _, name := range sent.having(wrote) {
		if other, shared := known[name]; shared && other == wrote {
			return wrote
		} else if shared {
			value = other
		}
	}
	return value
}
