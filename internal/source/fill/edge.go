package fill

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

const (
	mixes       = 16 // edges that are drawn at random
	levels      = 6  // of nested pointers and collections, that each have their own edges
	mostRetries = 64 // of one edge, to find the spots that a type's own methods refuse
)

// An Edge is a value in which some fields hold what is ordinary, but rare in a sample.
// It sets many fields at once, so the number of edges does not grow with a type's width.
type Edge struct {
	Name  string // of a combination, such as "the all-zero value"; empty if all spots are of one kind
	Spots []Spot

	base   *base
	rarity int // made-up values take the edges with the least
}

// A Spot is one field at one edge. It holds nothing of the value that it was found in.
type Spot struct {
	Path string // such as "Lines[].Price", for every element; empty for the value itself
	Type string
	Edge string // such as "the zero time"
}

// A base is the value that edges are made from.
type base struct {
	t      *schema.Type
	value  any
	grades map[string]grade // by path; an edge may not do worse

	// guarded is set if a type with parts has methods, which may refuse what each part alone takes.
	guarded bool

	spots  []Spot
	depths map[Spot]int
}

// Edges returns the edges of the value that v points to, whose model is t: first those
// of one kind, then combinations. None is refused or changed by the type's own methods.
// All that an edge does not set is as in v, so it is as private as v is.
func Edges(t *schema.Type, v any, seed uint64) []Edge {
	b := &base{t: t, value: v, depths: map[Spot]int{}}
	copies, err := t.Clone([]any{v})
	if err != nil {
		return nil
	}
	root := reflect.ValueOf(copies[0]).Elem()
	b.grades = gradesOf(site{t: t}, root)
	site{t: t}.walk(root, b.note)

	var edges []Edge
	for _, e := range slices.Concat(b.singles(), b.combinations(rand.New(rand.NewPCG(seed, 1)))) {
		e.base = b
		e.Spots = e.accepted()
		if len(e.Spots) > 0 && !slices.ContainsFunc(edges, e.equals) {
			edges = append(edges, e)
		}
	}
	return edges
}

func (e Edge) equals(other Edge) bool { return slices.Equal(e.Spots, other.Spots) }

// note adds the spots of a site, unless an earlier element has.
func (b *base) note(s site, v reflect.Value) bool {
	hasParts := s.t.Elem != nil || s.t.Kind == schema.Struct
	b.guarded = b.guarded || hasParts && len(methodsOf(v.Type())) > 0
	for _, kind := range edgeKinds {
		spot := s.spot(kind)
		if !kind.suits(s) {
			continue
		}
		if _, met := b.depths[spot]; met {
			break
		}
		b.depths[spot] = s.depth
		atEdge := reflect.New(v.Type()).Elem()
		kind.set(atEdge)
		if b.allows(s, atEdge) {
			b.spots = append(b.spots, spot)
		}
	}
	return true
}

func (s site) spot(kind edgeKind) Spot { return Spot{Path: s.path, Type: s.t.Display, Edge: kind.name} }

// allows reports whether the types' own methods take v as well as they take the base.
func (b *base) allows(s site, v reflect.Value) bool {
	for path, g := range gradesOf(s, v) {
		if g > b.grades[path] {
			return false
		}
	}
	return true
}

// singles has an edge for each kind. A kind that empties a collection would
// hide the collections within it, so it has an edge for each level.
func (b *base) singles() (edges []Edge) {
	for level := range levels {
		for _, kind := range edgeKinds {
			edges = append(edges, Edge{rarity: level, Spots: b.pick(func(s Spot) bool {
				if kind.nests {
					return s.Edge == kind.name && b.depths[s]%levels == level
				}
				return s.Edge == kind.name && level == 0
			})})
		}
	}
	return edges
}

func (b *base) combinations(r *rand.Rand) []Edge {
	among := func(names ...string) []Spot {
		return b.pick(func(s Spot) bool { return slices.Contains(names, s.Edge) })
	}
	edges := []Edge{
		{Name: "the all-zero value", Spots: among(zero, zeroTime, isNil)},
		{Name: "a value of empty and zero fields", Spots: among(zero, zeroTime, empty, toZero)},
	}
	// Half of the mixes keep to these, which meet in real data and which codecs take shortcuts for.
	hollow := among(zero, isNil, empty, toZero)
	for i := range mixes {
		from := [][]Spot{hollow, b.spots}[i%2]
		mix := Edge{Name: "a mix of edge values", rarity: levels}
		taken := map[string]bool{}
		for _, j := range r.Perm(len(from)) {
			if spot := from[j]; !taken[spot.Path] && r.IntN(3) == 0 {
				mix.Spots = append(mix.Spots, spot)
				taken[spot.Path] = true
			}
		}
		edges = append(edges, mix)
	}
	return edges
}

func (b *base) pick(wanted func(Spot) bool) []Spot {
	return slices.DeleteFunc(slices.Clone(b.spots), func(s Spot) bool { return !wanted(s) })
}

// accepted leaves out the spots that the methods of a type around them refuse.
func (e Edge) accepted() (taken []Spot) {
	if !e.base.guarded {
		return e.Spots
	}
	tries := 0
	var add func(spots []Spot)
	add = func(spots []Spot) {
		if len(spots) == 0 || tries == mostRetries {
			return
		}
		tries++
		if _, ok := e.With(slices.Concat(taken, spots)); ok {
			taken = append(taken, spots...)
		} else if len(spots) > 1 {
			add(spots[:len(spots)/2])
			add(spots[len(spots)/2:])
		}
	}
	add(e.Spots)
	return taken
}

// Value returns a pointer to a new value with all of the edge's spots.
func (e Edge) Value() any { return AtSpots(e.base.t, e.base.value, e.Spots) }

// With is [Edge.Value] with only some spots, by which to find the one at fault.
// It reports whether the type's own methods take that value.
func (e Edge) With(spots []Spot) (v any, ok bool) {
	v = setSpots(e.base.t, e.base.value, spots)
	if v == nil {
		return nil, false
	}
	return mended(v), !e.base.guarded || e.base.allows(site{t: e.base.t}, reflect.ValueOf(v).Elem())
}

// AtSpots is [Edge.Value] for an edge that another process found in the same value.
func AtSpots(t *schema.Type, v any, spots []Spot) any {
	if v = setSpots(t, v, spots); v == nil {
		return nil
	}
	return mended(v)
}

// setSpots returns a copy of v, or nil if there can be none.
func setSpots(t *schema.Type, v any, spots []Spot) any {
	copies, err := t.Clone([]any{v})
	if err != nil {
		return nil
	}
	wanted := map[string][]Spot{}
	for _, spot := range spots {
		wanted[spot.Path] = append(wanted[spot.Path], spot)
	}
	site{t: t}.walk(reflect.ValueOf(copies[0]).Elem(), func(s site, v reflect.Value) bool {
		here := wanted[s.path]
		for _, kind := range edgeKinds {
			if slices.Contains(here, s.spot(kind)) && kind.suits(s) {
				kind.set(v)
				return false
			}
		}
		return true
	})
	return copies[0]
}
