package worker

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// An edgeSet is a value of the declared type, with the edges that are made from it.
type edgeSet struct {
	base   any
	madeUp bool // else it is one of the workload's values, and its edges are as private as that
	edges  []fill.Edge
}

func (s *subject) madeUpEdges() []edgeSet { return s.withEdges(s.madeUpBases()) }
func (s *subject) ownEdges() []edgeSet    { return s.withEdges(s.ownBases()) }

func (s *subject) withEdges(sets []edgeSet) []edgeSet {
	for i, set := range sets {
		sets[i].edges = fill.Edges(s.data.model, set.base, s.settings.Seed)
	}
	return sets
}

// madeUpBases returns a value that holds nothing of the workload's values.
// There is none if the type's own methods do not take what is made up.
func (s *subject) madeUpBases() []edgeSet {
	base := fill.Plain(s.data.model, s.data.Type, s.settings.Seed)
	if !s.suite.Public && !fill.Sound(s.data.model, base) {
		return nil
	}
	return []edgeSet{{base: base, madeUp: true}}
}

// ownBases returns a few of the workload's own values. Their edges reach what
// nothing made up does: the types in interfaces, and fields that must agree with each other.
func (s *subject) ownBases() (sets []edgeSet) {
	const searched, taken, largeBytes = 100, 3, 256 << 10
	sizes := map[any]int{}
	var bases []any
	for _, v := range s.data.values[:min(searched, len(s.data.values))] {
		sizes[v] = s.data.model.MeanPayload([]any{v})
		if sizes[v] < largeBytes {
			bases = append(bases, v)
		}
	}
	// The largest have the most fields set.
	slices.SortStableFunc(bases, func(a, b any) int { return cmp.Compare(sizes[b], sizes[a]) })
	for _, base := range bases[:min(taken, len(bases))] {
		sets = append(sets, edgeSet{base: base})
	}
	return sets
}

// wantsEdges reports whether edges are to be tried on a row. Where made-up values
// hold them already, they only serve to say which of them break it.
func (s *subject) wantsEdges(status results.Status) bool {
	switch {
	case !s.suite.Edges:
		return false
	case status.Timed():
		return !s.suite.Public || !fill.RoomForEdges(len(s.data.values))
	}
	return s.suite.Public && (status == results.Wrong || status == results.Failed)
}

// tryEdges changes no status.
func (e *examiner) tryEdges() {
	if !e.wantsEdges(e.verdict.Status) {
		return
	}
	search := newEdgeSearch(e)
	covered := search.through("made-up edges", e.madeUpEdges)
	if !e.suite.Public && (!covered || slices.Contains(e.view.model.Kinds(), string(schema.Interface))) {
		covered = search.through("edges of the values", e.ownEdges) || covered
	}

	lead := "holds on your data, but not for"
	if e.suite.Public {
		lead = "holds on typical values, but not for"
	}
	if !e.verdict.Status.Timed() {
		lead = "holds on a plain value, but not for"
	}
	for _, f := range merged(search.findings) {
		words := results.Phrasef("%s %s: %s", lead, f.place(), f.result)
		if !e.verdict.Status.Timed() && strings.HasSuffix(e.verdict.Remarks[0].phrase().Full, f.result.Full) {
			words = results.Phrasef("%s %s", lead, f.place()) // the fault has said the rest
		}
		e.verdict.add(results.Edge, words)
	}
	switch {
	case search.deaths >= mostEdgeDeaths:
		e.verdict.add(results.Edge, results.Phrasef("further edge values were not checked, after %d had ended the worker", search.deaths))
	case !covered && !e.suite.Public:
		e.verdict.add(results.Edge, results.Phrasef("edge values were not checked: no value to make them from is both small and carried"))
	}
}

// An edgeFinding is one way in which one edge does worse than the workload's values.
type edgeFinding struct {
	edge   string
	paths  []string // where the edge was, if that is known
	result results.Phrase

	status   results.Status // of a fault
	loss     codec.Loss     // or else
	cause    codec.Loss     // of the fault, if it has one
	together bool           // it takes other edges too
}

// merged tells at once of the edges that break the same fields for one cause. The first gives the example.
func merged(findings []edgeFinding) (fewer []edgeFinding) {
	for _, f := range findings {
		i := slices.IndexFunc(fewer, func(other edgeFinding) bool {
			return f.cause != "" && other.cause == f.cause && other.together == f.together && slices.Equal(other.paths, f.paths)
		})
		if i < 0 {
			fewer = append(fewer, f)
		} else {
			fewer[i].edge += " or " + f.edge
		}
	}
	return fewer
}

// place names the edge and its fields.
func (f edgeFinding) place() string {
	paths := slices.DeleteFunc(slices.Clone(f.paths), func(path string) bool { return path == "" })
	if len(paths) == 0 {
		return f.edge
	}
	return f.edge + " in " + Listed(paths)
}
