package guest

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// mostProbes bounds the work on objects whose keys are ids, since each probe decodes again.
const mostProbes = 2000

// A probe is a key, by its path within a type that has its own UnmarshalJSON.
type probe struct {
	owner reflect.Type
	path  string
}

// unmarshaler finds the keys that a type's own UnmarshalJSON drops. No rule
// says which it reads, so each key is given other values, to see if that matters.
func (a *auditor) unmarshaler(rt reflect.Type, root *node, path string) error {
	var visit func(n *node, within string) error
	visit = func(n *node, within string) error {
		for _, child := range n.children {
			inner := within + "[]"
			if n.token == json.Delim('{') {
				inner = within + "." + child.key
				if p := (probe{rt, inner}); !a.probed[p] && len(a.probed) < mostProbes {
					if a.probed[p] = true; ignores(rt, root, child) {
						return droppedKey(rt, child.key, path+within)
					}
				}
			}
			if err := visit(child, inner); err != nil {
				return err
			}
		}
		return nil
	}
	return visit(root, "")
}

// ignores reports whether root decodes the same, whatever stands in the place of part.
func ignores(rt reflect.Type, root, part *node) bool {
	before, after := root.record[root.start:part.start], root.record[part.end:root.end]
	original := decoded(rt, root.text())
	for _, other := range []string{`"other"`, `[7]`} {
		if !bytes.Equal(original, decoded(rt, slices.Concat(before, []byte(other), after))) {
			return false
		}
	}
	return original != nil
}

// decoded returns a snapshot of what text decodes to, or nil if it does not.
func decoded(rt reflect.Type, text []byte) []byte {
	defer func() { _ = recover() }() // the method never asked for this text
	v := reflect.New(rt).Interface()
	model, err := schema.Of(rt)
	var snapshot bytes.Buffer
	if err != nil || json.Unmarshal(text, v) != nil || model.Snapshot(&snapshot, []any{v}) != nil {
		return nil
	}
	return snapshot.Bytes()
}
