package format

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
)

// Names are the keys that stand for a type's fields. Any other key in a document may be a user's data.
type Names map[string]bool

// NewNames takes each name in any case, and with or without underscores.
func NewNames(names []string) Names {
	set := Names{}
	for _, name := range names {
		set[folded(name)] = true
	}
	return set
}

func folded(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// IsField reports whether a step goes to a field, and not to an element or to an entry of a map.
func (n Names) IsField(s tree.Step) bool {
	return s.In == tree.Struct || s.In == tree.Map && s.Key.Text != "" && n[folded(s.Key.Text)]
}

// Show returns a path in words: `labels["app"]`, which is "labels[key]" to share.
func (n Names) Show(path tree.Path) results.Phrase {
	format := func(key func(tree.Node) string) string {
		return n.format(path, func(s tree.Step) string {
			if s.In == tree.List {
				return fmt.Sprintf("[%d]", s.Index)
			}
			return "[" + key(s.Key) + "]"
		})
	}
	return results.Private(format(tree.Node.String), format(func(tree.Node) string { return "key" }))
}

// Field returns a path without its indexes and map keys.
func (n Names) Field(path tree.Path) string {
	return n.format(path, func(tree.Step) string { return "[]" })
}

func (n Names) format(path tree.Path, element func(tree.Step) string) string {
	return path.Format(func(s tree.Step) string {
		if n.IsField(s) {
			return "." + s.Key.Text
		}
		return element(s)
	})
}
