package worker

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// A draft is a value that a row is to write.
type draft struct {
	Message
	value   any
	repeats int // how often to write it again, to see whether its bytes vary
}

// drafts returns the values that x asks to write, in the type of the data set.
func (s *subject) drafts(x *Exchange, in *dataSet, alive func()) (all []draft, err error) {
	for _, origin := range x.Write {
		var drafts []draft
		switch origin {
		case FromValues:
			drafts = s.valueDrafts()
		case FromEdges:
			drafts = s.edgeDrafts(&x.Edges, alive)
		}
		alive()
		all = append(all, drafts...)
	}
	if in.Type == s.data.Type {
		return all, nil
	}
	for i, d := range all {
		copies, err := s.data.model.CloneAs(in.Type, []any{d.value})
		if err != nil {
			return nil, err
		}
		all[i].value = copies[0]
	}
	return all, nil
}

func (s *subject) valueDrafts() (drafts []draft) {
	for i, value := range s.withLeftOutFields() {
		drafts = append(drafts, draft{Message: Message{Origin: FromValues, Label: fmt.Sprint("value ", i+1), Public: s.suite.Public}, value: value})
	}
	s.planRepeats(drafts)
	return drafts
}

// withLeftOutFields returns the values, with their omitted fields as they were loaded.
// A value that loading does not give again, such as one with time.Now in it, has those at zero.
func (s *subject) withLeftOutFields() []any {
	values := slices.Clone(s.data.values)
	if s.suite.Loaded == nil {
		return values
	}
	loaded, _ := s.suite.Loaded() // the row's verdict tells of an error
	for i := range min(len(loaded), len(values)) {
		if bytes.Equal(tree.Pack(s.data.model, loaded[i]), tree.Pack(s.data.model, values[i])) {
			values[i] = loaded[i]
		}
	}
	return values
}

// planRepeats shares some writes among the values that hold a map of several entries. Go turns
// a map of two round once in 8 times, so 128 writes miss an order that varies once in 26 million.
func (s *subject) planRepeats(drafts []draft) {
	const writes, mostBytes = 128, 4 << 20
	var withMaps []int
	for i, d := range drafts {
		if len(withMaps) < writes && hasOrder(s.data.model, reflect.ValueOf(d.value).Elem()) {
			withMaps = append(withMaps, i)
		}
	}
	for _, i := range withMaps {
		affordable := mostBytes / max(1, s.data.model.MeanPayload([]any{drafts[i].value}))
		drafts[i].repeats = max(1, min(writes, affordable)/len(withMaps))
	}
}

// hasOrder reports whether v holds a map of several entries. What marshals itself may hide one.
func hasOrder(t *schema.Type, v reflect.Value) bool {
	switch t.Kind {
	case schema.Opaque:
		return true
	case schema.Pointer:
		return !v.IsNil() && hasOrder(t.Elem, v.Elem())
	case schema.Interface:
		return !v.IsNil() && hasOrder(schema.Dynamic(v.Elem().Type()), v.Elem())
	case schema.Struct:
		return slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return hasOrder(f.Type, v.FieldByIndex(f.Index)) })
	case schema.Map, schema.Slice, schema.Array:
		if t.Kind == schema.Map && v.Len() > 1 {
			return true
		}
		for _, elem := range v.Seq2() {
			if t.Elem.Kind.IsScalar() {
				break
			}
			if hasOrder(t.Elem, elem) {
				return true
			}
		}
	}
	return false
}

// edgeDrafts has the same values in each worker of one type. A built-in workload has none.
// It takes the edges of each base from known, and adds to that those which it had to find.
func (s *subject) edgeDrafts(known *[][]fill.Edge, alive func()) (drafts []draft) {
	if !s.suite.Edges {
		return nil
	}
	sets := s.madeUpBases()
	if !s.suite.Public && (sets == nil || slices.Contains(s.view.model.Kinds(), string(schema.Interface))) {
		own := s.ownBases()
		sets = append(sets, own[:min(1, len(own))]...)
	}
	for i, set := range sets {
		add := func(label string, value any) {
			drafts = append(drafts, draft{Message: Message{Origin: FromEdges, Label: label, Public: set.madeUp}, value: value})
			alive()
		}
		if set.madeUp {
			add("a value with every field set", set.base)
		}
		if i == len(*known) {
			*known = append(*known, fill.Edges(s.data.model, set.base, s.settings.Seed))
		}
		for _, edge := range (*known)[i] {
			add(edgeLabel(edge), fill.AtSpots(s.data.model, set.base, edge.Spots))
		}
	}
	return drafts
}

func edgeLabel(edge fill.Edge) string { return cmp.Or(edge.Name, edge.Spots[0].Edge) }
