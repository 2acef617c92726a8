package change

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

// A matching says which of a reader's fields stands for which of a writer's.
type matching struct {
	writer, reader *side
	pairs          map[[2]*schema.Type]*pair
	order          []*pair
}

// A pair is a struct of the writer's and the reader's struct in its place.
type pair struct {
	path   string // that first leads to it
	types  [2]*schema.Type
	links  []link
	unread []member // the writer's fields that the reader lacks
	unsent []member // the reader's fields that the writer lacks
}

// A link is one field, as the writer and the reader have it.
type link struct{ from, to member }

func newMatching(writer, reader *side) *matching {
	m := &matching{writer: writer, reader: reader, pairs: map[[2]*schema.Type]*pair{}}
	m.descend("", writer.Model, reader.Model)
	return m
}

// descend pairs the structs within two types.
func (m *matching) descend(path string, from, to *schema.Type) {
	from, steps := innermost(from)
	to, otherSteps := innermost(to)
	if from.Kind == schema.Struct && to.Kind == schema.Struct && steps == otherSteps {
		m.pair(path+steps, from, to)
	}
}

// pair returns that of two structs, whose fields it links by name when it first meets them.
func (m *matching) pair(path string, from, to *schema.Type) *pair {
	types := [2]*schema.Type{from, to}
	if p := m.pairs[types]; p != nil {
		return p
	}
	p := &pair{path: path, types: types, unread: m.writer.carried(from), unsent: m.reader.carried(to)}
	m.pairs[types], m.order = p, append(m.order, p)
	for _, f := range slices.Clone(p.unread) {
		if i := slices.IndexFunc(p.unsent, func(g member) bool { return g.name == f.name }); i >= 0 {
			m.link(p, link{f, p.unsent[i]})
		}
	}
	return p
}

func (m *matching) link(p *pair, l link) {
	p.links = append(p.links, l)
	p.unread = slices.DeleteFunc(p.unread, l.from.is)
	p.unsent = slices.DeleteFunc(p.unsent, l.to.is)
	m.descend(join(p.path, l.from.name), l.from.Type, l.to.Type)
}

func (m member) is(other member) bool { return m.name == other.name }

// match returns a matching for each direction. A rename that either shows holds for
// both. The structs within a renamed field are paired only then, and may hold more.
func match(a, b *side) (forward, backward *matching) {
	forward, backward = newMatching(a, b), newMatching(b, a)
	for forward.learnRenames(backward) || backward.learnRenames(forward) {
		continue
	}
	return forward, backward
}

// A candidate is a rename that may be, with how often the data of one field was found in the other.
type candidate struct {
	link
	pair        *pair
	tried, seen int
}

// learnRenames reports whether it found any. A wrong guess hides nothing, since linked fields must then agree in every value.
func (m *matching) learnRenames(mirror *matching) (found bool) {
	candidates := m.candidates()
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.seen*a.tried, a.seen*b.tried) })
	for _, c := range candidates {
		p := c.pair
		if 4*c.seen > 3*c.tried && slices.ContainsFunc(p.unread, c.from.is) && slices.ContainsFunc(p.unsent, c.to.is) {
			m.link(p, c.link)
			mirror.link(mirror.pair(p.path, p.types[1], p.types[0]), link{c.to, c.from})
			found = true
		}
	}
	return found
}

// candidates returns those for which some message had data in either field.
func (m *matching) candidates() (all []*candidate) {
	byPair := map[*pair][]*candidate{}
	for _, p := range m.order {
		for _, from := range p.unread {
			for _, to := range p.unsent {
				c := &candidate{link: link{from, to}, pair: p}
				all, byPair[p] = append(all, c), append(byPair[p], c)
			}
		}
	}
	if all == nil {
		return nil
	}
	for _, message := range m.writer.Messages {
		if message.Origin == Stored || !message.sound() || message.Other.Value == nil {
			continue
		}
		m.compare(message.Own.Value, message.Other.Value, func(p *pair, _ place, wrote, read tree.Node) {
			for _, c := range byPair[p] {
				c.count(c.from.in(wrote), c.to.in(read))
			}
		})
	}
	return slices.DeleteFunc(all, func(c *candidate) bool { return c.tried == 0 })
}

func (c *candidate) count(wrote, read tree.Node) {
	if !holds(c.from.Type, wrote) && !holds(c.to.Type, read) {
		return
	}
	c.tried++
	sent, arrived := leaves(wrote), leaves(read)
	bothHollow := sent == nil && arrived == nil && holds(c.from.Type, wrote) == holds(c.to.Type, read)
	if bothHollow || slices.ContainsFunc(sent, func(text string) bool { return slices.Contains(arrived, text) }) {
		c.seen++
	}
}

// leaves returns the texts of the scalars within a node that are not zero.
func leaves(n tree.Node) (texts []string) {
	if n.Items == nil && filled(n) {
		return []string{n.Text}
	}
	for _, item := range n.Items {
		texts = append(texts, leaves(item)...)
	}
	return texts
}
