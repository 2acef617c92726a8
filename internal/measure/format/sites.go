package format

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
)

// A site is a place in a sound message that an awkward value can take.
type site struct {
	root, node tree.Node
	plain      []byte // the root, written
	path       tree.Path
	positions  []int // of each step, among its parent's items
}

// sites returns one for each field and kind of value in the first messages, the shallowest first.
// It prefers a value that is not empty, since a reader that drops an empty one shows nothing.
func (t twister) sites(messages [][]byte) (sites []site) {
	const searched = 20
	type identity struct {
		field string
		kind  tree.Kind
	}
	known := map[identity]int{}
	var visit func(parent site)
	visit = func(parent site) {
		if parent.node.Kind == tree.Tagged {
			return
		}
		for i, item := range parent.node.Items {
			step := tree.Step{In: parent.node.Kind, Index: i}
			if isMap(parent.node) {
				step.Key = parent.node.Keys[i]
			}
			s := parent
			s.node, s.path, s.positions = item, append(slices.Clip(s.path), step), append(slices.Clip(s.positions), i)
			id := identity{t.names.Field(s.path), item.Kind}
			if earlier, met := known[id]; !met {
				known[id], sites = len(sites), append(sites, s)
			} else if isEmpty(sites[earlier].node) && !isEmpty(item) {
				sites[earlier] = s
			}
			visit(s)
		}
	}
	for _, message := range messages[:min(searched, len(messages))] {
		root, err := t.read(message)
		if err != nil || !isList(root) && !isMap(root) {
			continue
		}
		if len(message) > largeMessage {
			root = t.thinned(root)
		}
		if plain := t.message(root); len(plain) <= 16*largeMessage {
			visit(site{root: root, node: root, plain: plain})
		}
	}
	rank := func(s site) int {
		if isEmpty(s.node) {
			return mostDepth + len(s.path)
		}
		return len(s.path)
	}
	slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(rank(a), rank(b)) })
	return sites
}

func isEmpty(n tree.Node) bool {
	return len(n.Items) == 0 && (n.Text == "" || n.Text == "0" || n.Text == "false")
}

// thinned keeps the fields of a large document, and two of each collection's elements.
// A short list of numbers stays whole, since it may be an array of a fixed length.
func (t twister) thinned(n tree.Node) tree.Node {
	const kept, longestArray = 2, 128
	if n.Kind == tree.Tagged || isList(n) && len(n.Items) <= longestArray && !slices.ContainsFunc(n.Items, func(item tree.Node) bool { return !isNumber(item) }) {
		return n
	}
	thin, elements := tree.Node{Kind: n.Kind, Text: n.Text, Form: n.Form}, 0
	for i, item := range n.Items {
		if isList(n) || !t.names.IsField(tree.Step{In: tree.Map, Key: n.Keys[i]}) {
			elements++
			if elements > kept {
				continue
			}
		}
		if isMap(n) {
			thin.Keys = append(thin.Keys, n.Keys[i])
		}
		thin.Items = append(thin.Items, t.thinned(item))
	}
	return thin
}

// pick returns the first few sites that fit. A library goes by the field's Go type, which one site would not vary.
func pick(sites []site, fits func(tree.Node) bool) (picked []site) {
	const most = 3
	for _, s := range sites {
		if len(picked) < most && fits(s.node) {
			picked = append(picked, s)
		}
	}
	return picked
}

// changed returns the root after a change to a copy of the site's parent.
func (s site) changed(change func(parent *tree.Node, i int)) tree.Node {
	root := s.root
	n := &root
	for depth, i := range s.positions {
		n.Keys, n.Items = slices.Clone(n.Keys), slices.Clone(n.Items)
		if depth == len(s.positions)-1 {
			change(n, i)
			break
		}
		n = &n.Items[i]
	}
	return root
}
