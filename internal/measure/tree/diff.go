package tree

import (
	"fmt"
	"iter"
	"strings"
)

// A Step leads from a node to one of its items.
type Step struct {
	In    Kind // List, Map or Struct
	Key   Node // unless it is in a List
	Index int
}

// A Path leads from the root to a node.
type Path []Step

// String returns the path with its indexes and map keys: `Users["ann"].Tags[2]`.
func (p Path) String() string {
	return p.Format(func(s Step) string {
		if s.In == List {
			return fmt.Sprintf("[%d]", s.Index)
		}
		return "[" + s.Key.String() + "]"
	})
}

// Field returns the path without them, which is fit to share: "Users[].Tags[]".
func (p Path) Field() string { return p.Format(func(Step) string { return "[]" }) }

// Format writes a struct's fields with dots, and leaves the other steps to element.
func (p Path) Format(element func(Step) string) string {
	var text strings.Builder
	for _, s := range p {
		if s.In == Struct {
			text.WriteString("." + s.Key.Text)
		} else {
			text.WriteString(element(s))
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// A Difference is a place where two trees hold different values.
type Difference struct {
	Path Path
	A, B Node // one is Absent where only the other has the key; for lists of different lengths, both lists
}

// Diff yields the differences between two trees. The order of keys does not count,
// but a repeated key does: its first entry is compared with the first, and so on.
func Diff(a, b Node) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		walk(nil, a, b, func(path Path, a, b Node) bool {
			return alike(a, b) || yield(Difference{append(Path(nil), path...), a, b})
		})
	}
}

// Pairs yields each node of a with the one at its place in b, as far down as both have the same shape.
// The path is good until the next pair.
func Pairs(a, b Node) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		walk(nil, a, b, func(path Path, a, b Node) bool { return yield(Difference{path, a, b}) })
	}
}

// alike reports whether two nodes are the same but for what their items hold.
func alike(a, b Node) bool {
	return a.Kind == b.Kind && a.Text == b.Text && (a.Kind != List || len(a.Items) == len(b.Items))
}

// walk reports whether visit asked for more each time.
func walk(path Path, a, b Node, visit func(Path, Node, Node) bool) bool {
	if !visit(path, a, b) {
		return false
	}
	if !alike(a, b) {
		return true
	}
	switch a.Kind {
	case Tagged:
		return walk(path, a.Items[0], b.Items[0], visit)
	case List:
		for i := range a.Items {
			if !walk(append(path, Step{In: List, Index: i}), a.Items[i], b.Items[i], visit) {
				return false
			}
		}
	case Map, Struct:
		return walkEntries(path, a, b, visit)
	}
	return true
}

func walkEntries(path Path, a, b Node, visit func(Path, Node, Node) bool) bool {
	matched := make([]bool, len(b.Keys))
	for i, j := range matchKeys(a.Keys, b.Keys) {
		var other Node
		if j >= 0 {
			other, matched[j] = b.Items[j], true
		}
		if !walk(append(path, Step{In: a.Kind, Key: a.Keys[i]}), a.Items[i], other, visit) {
			return false
		}
	}
	for j, key := range b.Keys {
		if !matched[j] && !visit(append(path, Step{In: b.Kind, Key: key}), Node{}, b.Items[j]) {
			return false
		}
	}
	return true
}

// matchKeys returns the position in b of each key of a, or -1.
func matchKeys(a, b []Node) []int {
	positions := make([]int, len(a))
	common := 0
	for common < min(len(a), len(b)) && a[common].Items == nil && alike(a[common], b[common]) {
		positions[common] = common
		common++
	}
	if common == len(a) {
		return positions
	}
	unmatched := map[string][]int{}
	for j := common; j < len(b); j++ {
		key := b[j].Identity()
		unmatched[key] = append(unmatched[key], j)
	}
	for i := common; i < len(a); i++ {
		key := a[i].Identity()
		positions[i] = -1
		if rest := unmatched[key]; len(rest) > 0 {
			positions[i], unmatched[key] = rest[0], rest[1:]
		}
	}
	return positions
}

// Identity is the same for two nodes that hold the same values in the same order, whatever their forms.
func (n Node) Identity() string {
	var p packer
	p.node(n)
	return string(p.out)
}

func (p *packer) node(n Node) {
	p.leaf(n.Kind, n.Text)
	p.head(n.Kind, len(n.Items))
	for i, item := range n.Items {
		if n.Keys != nil {
			p.node(n.Keys[i])
		}
		p.node(item)
	}
}
