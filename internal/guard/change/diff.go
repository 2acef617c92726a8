package change

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

// A place is where a walk has come to in two values. Within an interface, its types are nil.
type place struct {
	path     string
	links    []link // the fields that lead there
	from, to *schema.Type
}

func (p place) element() place {
	p.path += "[]"
	if p.from != nil && p.to != nil {
		p.from, p.to = p.from.Elem, p.to.Elem
	}
	return p
}

// A difference is a place where the reader has another value than the writer.
type difference struct {
	place
	class               class
	wrote, read         tree.Node
	wroteName, readName string // of the constants that have these values, in brackets
}

// A class says how two values differ.
type class int

const (
	otherValue class = iota
	noValue          // the reader has nothing, or a zero
	presence         // a nil pointer against a zero
	emptiness        // a nil collection against an empty one
)

// A structVisitor sees each pair of structs in two values.
type structVisitor func(p *pair, at place, wrote, read tree.Node)

// A walker compares the linked fields of two values.
type walker struct {
	*matching
	visit       structVisitor
	differences []difference
}

// compare returns the differences between a value of the writer's type and one of the reader's. Visit may be nil.
func (m *matching) compare(wrote, read tree.Packed, visit structVisitor) []difference {
	w := walker{matching: m, visit: visit}
	w.walk(place{from: m.writer.Model, to: m.reader.Model}, wrote.Node(), read.Node())
	return w.differences
}

func (w *walker) walk(at place, a, b tree.Node) {
	declared := at
	at.from, _ = pointee(at.from)
	at.to, _ = pointee(at.to)
	switch {
	case a.Kind <= tree.Null || b.Kind <= tree.Null:
		w.absence(declared, a, b)
	case a.Kind == tree.Tagged && b.Kind == tree.Tagged && a.Text != b.Text:
		w.differ(at, a, b)
	case a.Kind == tree.Tagged || b.Kind == tree.Tagged:
		at.from, at.to = nil, nil
		w.walk(at, untagged(a), untagged(b))
	case a.Kind == tree.Struct && b.Kind == tree.Struct && at.from != nil:
		w.structs(at, a, b)
	case a.Kind == b.Kind && (a.Kind == tree.Map || a.Kind == tree.Struct):
		w.entries(at, a, b)
	case a.Kind == tree.List && b.Kind == tree.List && len(a.Items) == len(b.Items):
		for i := range a.Items {
			w.walk(at.element(), a.Items[i], b.Items[i])
		}
	case a.Kind >= tree.List || b.Kind >= tree.List:
		w.differ(at, a, b)
	default:
		w.scalars(at, a, b)
	}
}

func untagged(n tree.Node) tree.Node {
	if n.Kind == tree.Tagged {
		return n.Items[0]
	}
	return n
}

func (w *walker) differ(at place, a, b tree.Node) {
	d := difference{place: at, wrote: a, read: b}
	if !filled(b) && (b.Kind != tree.List || len(b.Items) == 0) {
		d.class = noValue
	}
	w.differences = append(w.differences, d)
}

// absence compares two values of which one is nil, or is missing from a struct in an interface.
func (w *walker) absence(at place, a, b tree.Node) {
	_, fromOptional := pointee(at.from)
	_, toOptional := pointee(at.to)
	switch {
	case a.Kind <= tree.Null && b.Kind <= tree.Null:
	case filled(a) || filled(b) || len(a.Items)+len(b.Items) > 0 && a.Kind != tree.Struct && b.Kind != tree.Struct:
		w.differ(at, a, b)
	case fromOptional || toOptional:
		w.differences = append(w.differences, difference{place: at, class: presence, wrote: a, read: b})
	default:
		w.differences = append(w.differences, difference{place: at, class: emptiness, wrote: a, read: b})
	}
}

func (w *walker) structs(at place, a, b tree.Node) {
	p := w.pair(at.path, at.from, at.to)
	if w.visit != nil {
		w.visit(p, at, a, b)
	}
	for _, l := range p.links {
		w.walk(place{join(at.path, l.from.name), append(slices.Clip(at.links), l), l.from.Type, l.to.Type}, l.from.in(a), l.to.in(b))
	}
}

// entries compares two maps, or two structs in interfaces. There the reader may have more fields.
func (w *walker) entries(at place, a, b tree.Node) {
	read := map[string]tree.Node{}
	for i, key := range b.Keys {
		read[keyText(key)] = b.Items[i]
	}
	if a.Kind == tree.Struct {
		for i, key := range a.Keys {
			inner := at.element()
			inner.path = join(at.path, key.Text)
			w.walk(inner, a.Items[i], read[keyText(key)])
		}
		return
	}
	var sent, known Names
	if at.from != nil && at.to != nil {
		sent, known = w.writer.Constants.of(at.from.Key, nil), w.reader.Constants.of(at.to.Key, nil)
	}
	arrived := func(key tree.Node) tree.Node {
		text := counterpart(sent, known, keyText(key))
		if same, named := sameMeaning(sent, known, key.Text, text); named && !same {
			return tree.Node{}
		}
		return read[text]
	}
	if len(a.Keys) != len(b.Keys) || slices.ContainsFunc(a.Keys, func(key tree.Node) bool { return arrived(key).Kind == tree.Absent }) {
		w.differ(at, a, b)
		d := &w.differences[len(w.differences)-1]
		d.wroteName, d.readName = sent.keyLabels(a), known.keyLabels(b)
		return
	}
	for i, key := range a.Keys {
		w.walk(at.element(), a.Items[i], arrived(key))
	}
}

func keyText(key tree.Node) string {
	if key.Items != nil {
		return key.Identity()
	}
	return key.Text
}

func (w *walker) scalars(at place, a, b tree.Node) {
	sent, known := w.writer.Constants.of(at.from, at.field(0)), w.reader.Constants.of(at.to, at.field(1))
	same, named := sameMeaning(sent, known, a.Text, b.Text)
	if !named {
		same = sameScalar(at.from, a, b)
	}
	if same {
		return
	}
	w.differ(at, a, b)
	d := &w.differences[len(w.differences)-1]
	d.wroteName, d.readName = sent.label(a.Text), known.label(b.Text)
	if d.readName != "" {
		d.class = otherValue
	}
}

// field returns the writer's (0) or the reader's (1) field that the place lies in, or nil.
func (p place) field(side int) *schema.Field {
	if len(p.links) == 0 || p.from == nil {
		return nil
	}
	last := p.links[len(p.links)-1]
	return [2]*schema.Field{last.from.Field, last.to.Field}[side]
}

// sameScalar goes by the value, so that 12 is the same in any number type, and in a string.
func sameScalar(from *schema.Type, a, b tree.Node) bool {
	if a.Kind == tree.Time || b.Kind == tree.Time {
		const local = " (local)" // workers run in UTC
		return strings.TrimSuffix(a.Text, local) == strings.TrimSuffix(b.Text, local)
	}
	if a.Text == b.Text {
		return true
	}
	x, y := exact(a), exact(b)
	if x == nil || y == nil {
		return false
	}
	if from != nil && from.Kind == schema.Float32 && b.Kind == tree.Float { // as text, it has only the digits that it needs
		narrowed, _ := y.Float32()
		y.SetFloat64(float64(narrowed))
	}
	return x.Cmp(y) == 0
}

// exact returns nil unless n is a finite number.
func exact(n tree.Node) *big.Rat {
	switch n.Kind {
	case tree.Integer:
		number, _ := new(big.Rat).SetString(n.Text)
		return number
	case tree.Float:
		if f, err := strconv.ParseFloat(n.Text, 64); err == nil {
			return new(big.Rat).SetFloat64(f)
		}
	}
	return nil
}
