// Package fill makes up plausible values of any Go type from a seed.
//
// A field's kind and name choose its value: an Email holds an address, and a
// Price has two decimals. Nothing comes from the clock or the time zone.
//
// [Edges] varies any value, made up or not, with what is ordinary but rare in
// a sample: the zero time, the largest integer, an empty list.
package fill

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

const (
	mostValues  = 1000    // enough that a branch predictor cannot learn them
	totalBudget = 200_000 // parts in all values together
	valueBudget = 1000    // parts after which a value gets no more pointers or elements
	mostNested  = 3       // how often a type may lie within itself

	edgeShare = 25 // one value in this many is an edge
)

// Values returns pointers to values of rt, whose model is t, a few of them edges. It also
// returns the paths of the fields that it had to leave zero, and "" for t itself.
func Values(t *schema.Type, rt reflect.Type, seed uint64) (values []any, unfilled []string) {
	f := newFiller(seed)
	rootFilled := false
	for spent := 0; len(values) < mostValues && spent < totalBudget; spent += f.parts {
		f.parts, f.complete = 0, len(values) == 0
		v := reflect.New(rt)
		rootFilled = f.fill(place{t: t}, v.Elem()) || rootFilled
		values = append(values, mended(v.Interface()))
	}
	for path, inner := range t.All() {
		for _, field := range inner.Fields {
			if filled, reached := f.filled[field]; reached && !filled && field.Type.Kind != schema.Interface {
				unfilled = append(unfilled, strings.TrimPrefix(path+"."+field.Name, "."))
			}
		}
	}
	if !rootFilled {
		return values, append(unfilled, "")
	}
	return withEdges(values, Edges(t, Plain(t, rt, seed), seed)), unfilled
}

// withEdges puts edges in the place of values at even steps, never of the first.
// With too little room, the mixes go first and then the deepest levels.
func withEdges(values []any, edges []Edge) []any {
	slices.SortStableFunc(edges, func(a, b Edge) int { return cmp.Compare(a.rarity, b.rarity) })
	edges = edges[:min(len(edges), len(values)/edgeShare)]
	step := len(values) / (len(edges) + 1)
	for i, e := range edges {
		values[(i+1)*step] = e.Value()
	}
	return values
}

// RoomForEdges reports whether that many values from [Values] hold every kind of edge. A large type gets too few.
func RoomForEdges(values int) bool { return values == mostValues }

// Plain returns a pointer to a small value of rt that reaches every field, and is at
// no edge: one element in each collection, and whole seconds. Its interfaces are nil.
func Plain(t *schema.Type, rt reflect.Type, seed uint64) any {
	f := newFiller(seed)
	f.plain = true
	v := reflect.New(rt)
	f.fill(place{t: t}, v.Elem())
	return mended(v.Interface())
}

func newFiller(seed uint64) *filler {
	return &filler{
		Rand: rand.New(rand.NewPCG(seed, 0)), within: map[*schema.Type]int{}, filled: map[*schema.Field]bool{},
		hints: map[place]hint{}, recipes: map[place]*recipe{},
	}
}

// A place is a type, and the name of the field that it lies in.
type place struct {
	t    *schema.Type
	name string
}

func (p place) elem() place { return place{p.t.Elem, p.name} }

type filler struct {
	*rand.Rand
	filled  map[*schema.Field]bool // false for a field that was reached, but never filled
	hints   map[place]hint
	recipes map[place]*recipe
	plain   bool // see [Plain]

	// Of the current value:
	parts    int
	depth    int // collections around the current part
	within   map[*schema.Type]int
	complete bool // leave nothing nil by choice
}

// fill sets v, which is zero, and reports whether it could.
func (f *filler) fill(p place, v reflect.Value) bool {
	f.parts++
	f.within[p.t]++
	defer func() { f.within[p.t]-- }()
	switch {
	case len(p.t.Forms) == 0 || p.t.Kind == schema.Time:
		return f.byKind(p, v)
	case p.t.Kind == schema.Struct:
		f.fields(p.t, v)
		f.mend(p, v)
		return true
	}
	return f.selfMarshaling(p, v)
}

func (f *filler) byKind(p place, v reflect.Value) bool {
	switch p.t.Kind {
	case schema.Struct:
		f.fields(p.t, v)
		return true // its fields answer for themselves
	case schema.Pointer:
		return !f.leaveNil(p.t.Elem, 5) && f.pointer(p, v)
	case schema.Slice:
		return !f.leaveNil(p.t.Elem, 10) && f.slice(p, v)
	case schema.Map:
		return !f.leaveNil(p.t.Elem, 10) && f.entries(p, v)
	case schema.Array:
		return f.elements(p, v)
	}
	return f.leaf(p, v)
}

// fields goes in random order, so that the budget does not always run out on the same ones.
func (f *filler) fields(t *schema.Type, v reflect.Value) {
	for _, i := range f.Perm(len(t.Fields)) {
		field := t.Fields[i]
		if field.IsXMLName() || f.plain && f.followed(field) {
			continue
		}
		// A nil interface is left out for every row; any other would shut out every schema.
		filled := field.Type.Kind != schema.Interface && f.fill(place{field.Type, field.Name}, v.FieldByIndex(field.Index))
		f.filled[field] = f.filled[field] || filled
	}
}

// followed reports whether a pointer or a collection has been here before, and notes that it has.
// Following each once keeps a plain value as small as its type's declarations.
func (f *filler) followed(field *schema.Field) bool {
	_, reached := f.filled[field]
	f.filled[field] = true
	kind := field.Type.Kind
	return reached && (kind == schema.Pointer || kind == schema.Slice || kind == schema.Map)
}

// leaveNil is true once in odds, and whenever the value is large or deep enough.
func (f *filler) leaveNil(elem *schema.Type, odds int) bool {
	if f.plain {
		return f.within[elem] >= mostNested
	}
	return f.parts > valueBudget || f.within[elem] >= mostNested || !f.complete && f.parts > 1 && f.IntN(odds) == 0
}

func (f *filler) pointer(p place, v reflect.Value) bool {
	target := reflect.New(v.Type().Elem())
	if !f.fill(p.elem(), target.Elem()) {
		return false
	}
	v.Set(target)
	return true
}

// element never leaves a pointer nil by choice: real lists seldom hold one, and many formats cannot.
func (f *filler) element(p place, v reflect.Value) bool {
	f.depth++
	defer func() { f.depth-- }()
	if p.t.Kind == schema.Pointer && f.within[p.t.Elem] < mostNested {
		return f.pointer(p, v)
	}
	// A collection that holds only itself can end in nothing but a nil one.
	return f.fill(p, v) || p.t.Elem == p.t && p.t.Kind != schema.Pointer
}

// length shrinks with depth, so that nested collections stay small.
func (f *filler) length() int {
	if f.plain {
		return 1
	}
	return 1 + f.IntN(max(2, 5-2*f.depth))
}

func (f *filler) elements(p place, v reflect.Value) bool {
	if p.t.IsByteArray() {
		copy(v.Bytes(), f.bytes(v.Len()))
		return true
	}
	filled := v.Len() == 0
	for i := range v.Len() {
		filled = f.element(p.elem(), v.Index(i)) || filled
	}
	return filled
}

func (f *filler) slice(p place, v reflect.Value) bool {
	for range f.length() {
		if elem := reflect.New(v.Type().Elem()).Elem(); f.element(p.elem(), elem) {
			v.Set(reflect.Append(v, elem))
		}
	}
	return !v.IsNil()
}

func (f *filler) entries(p place, v reflect.Value) bool {
	entries := reflect.MakeMap(v.Type())
	for range f.length() {
		key, elem := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if f.element(place{t: p.t.Key}, key) && f.element(p.elem(), elem) {
			entries.SetMapIndex(key, elem)
			v.Set(entries)
		}
	}
	return !v.IsNil()
}

func (f *filler) bytes(n int) []byte {
	data := make([]byte, n)
	for i := range data {
		data[i] = byte(f.Uint32())
	}
	f.parts += n / 16
	return data
}
