package infer

import (
	"slices"
	"strings"
)

const (
	maxPasses = 8
	maxEffort = 5_000_000 // comparisons, which would otherwise grow with the square of the depth

	twinKeys = 6 // objects that share so many keys do not do so by chance
)

// A step leads from a struct to one of its fields.
type step struct {
	from *object
	key  string
}

type settler struct {
	path    []step
	visited map[*object]bool
	byKeys  map[string]*object
	members int
	changed bool
	effort  int
}

// settle decides which objects are maps and which share a struct. It returns
// how many members are left. Each merge is evidence for more, so it repeats.
func settle(root *place) int {
	s := settler{changed: true}
	for pass := 0; s.changed && pass < maxPasses; pass++ {
		s = settler{visited: map[*object]bool{}, byKeys: map[string]*object{}, effort: s.effort}
		s.visit(root, "")
	}
	return s.members
}

func (s *settler) visit(p *place, key string) {
	o := p.inner()
	if o == nil || s.visited[o] {
		return
	}
	s.visited[o] = true
	if looksLikeMap(o, key) {
		makeMap(o)
		o, s.changed = o.find(), true
	}
	if o.values != nil {
		s.visit(o.values, "")
		return
	}
	if s.joinAncestor(o) || s.joinTwin(o) {
		s.changed = true
		return
	}
	s.members += len(o.members)
	// A merge further down may add members, or merge o itself away.
	for i := 0; i < len(o.members); i++ {
		m := o.members[i]
		s.path = append(s.path, step{o, m.key})
		s.visit(&m.place, m.key)
		s.path = s.path[:len(s.path)-1]
	}
}

// joinAncestor makes a recursive type of o and a struct that holds it, if they are the same thing.
func (s *settler) joinAncestor(o *object) bool {
	for i, at := range slices.Backward(s.path) {
		if s.effort > maxEffort {
			break
		}
		s.effort += len(o.members)
		ancestor := at.from.find()
		if ancestor == o || !repeats(ancestor, at.key, o) {
			continue
		}
		// A few fields may become text, but none that leads from the one to the other.
		c := s.compare(ancestor, o)
		if 3*len(c.clashes) > len(c.keys) || slices.ContainsFunc(s.path[i:], func(at step) bool { return c.clashes[at.key] }) {
			continue
		}
		ancestor.recursive = true
		unify(ancestor, o)
		return true
	}
	return false
}

// repeats reports whether o, which lies under key in the ancestor, has the keys of another such ancestor.
func repeats(ancestor *object, key string, o *object) bool {
	shared := 0
	for _, m := range o.members {
		if ancestor.member(m.key) != nil {
			shared++
		}
	}
	fewer, more := min(len(o.members), len(ancestor.members)), max(len(o.members), len(ancestor.members))
	switch {
	case shared == 0:
		return false
	case o.member(key) != nil:
		return 2*shared > fewer && (shared > 1 || more == 1)
	case shared >= twinKeys && 5*shared >= 4*more:
		return true
	}
	// A leaf lacks the keys that lead further down, and no key that every node has.
	return ancestor.recursive && 2*shared > len(o.members) && !slices.ContainsFunc(ancestor.members, func(m *member) bool {
		return m.count == ancestor.count && o.member(m.key) == nil
	})
}

// joinTwin merges o with an earlier object that has the same keys.
func (s *settler) joinTwin(o *object) bool {
	if len(o.members) < twinKeys || s.effort > maxEffort {
		return false
	}
	var keys []string
	for _, m := range o.members {
		keys = append(keys, m.key)
	}
	slices.Sort(keys)
	signature := strings.Join(keys, "\x00")
	twin := s.byKeys[signature]
	if twin == nil {
		s.byKeys[signature] = o
		return false
	}
	if twin = twin.find(); twin == o || len(s.compare(twin, o).clashes) > 0 {
		return false
	}
	unify(twin, o)
	return true
}

// A comparison foresees what merging two objects would do.
type comparison struct {
	keys    map[string]bool // that both have, at any depth
	clashes map[string]bool // those of them whose values would become text
	visited map[*object]bool
	effort  int
}

func (s *settler) compare(a, b *object) *comparison {
	c := &comparison{keys: map[string]bool{}, clashes: map[string]bool{}, visited: map[*object]bool{}}
	c.objects(a, b, "")
	s.effort += c.effort
	return c
}

func (c *comparison) objects(a, b *object, under string) {
	if a == b || c.visited[b] {
		return
	}
	c.visited[b] = true
	c.effort += 1 + len(b.members)
	if b.values != nil {
		c.effort += len(a.members)
		c.places(a.values, b.values, under)
		for _, m := range a.members {
			c.places(&m.place, b.values, under)
		}
	}
	for _, m := range b.members {
		c.places(a.values, &m.place, under)
		if same := a.member(m.key); same != nil {
			c.keys[m.key] = true
			c.places(&same.place, &m.place, m.key)
		}
	}
}

func (c *comparison) places(a, b *place, key string) {
	switch {
	case a == nil || b == nil || a.needsText() && b.needsText():
	case (a.traits | b.traits).needsText():
		c.clashes[key] = true
	case a.object != nil && b.object != nil:
		c.objects(a.object.find(), b.object.find(), key)
	default:
		c.places(a.elem, b.elem, key)
	}
}
