package worker

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
)

const (
	mostEdgeDeaths = 3 // each costs a worker, or a timeout
	mostCulprits   = 8 // of one edge; each takes as many trials as halving its fields does
)

// An edgeSearch finds the edges that a row does not carry, and the fields at fault.
type edgeSearch struct {
	*examiner
	findings []edgeFinding
	deaths   int
	trials   int

	known    []codec.Loss        // losses that are no edge's doing
	lost     map[codec.Loss]bool // and those that have been found to be one's
	tried    map[fill.Spot]bool  // in an earlier set
	culprits map[fill.Spot]bool
	ofType   map[fill.Spot]int // culprits by their type and edge, with no path
}

func newEdgeSearch(e *examiner) *edgeSearch {
	return &edgeSearch{
		examiner: e, known: slices.Clone(e.verdict.Losses), lost: map[codec.Loss]bool{},
		tried: map[fill.Spot]bool{}, culprits: map[fill.Spot]bool{}, ofType: map[fill.Spot]int{},
	}
}

// through searches the sets that makeSets returns, and reports whether the row carried the base of any.
func (s *edgeSearch) through(name string, makeSets func() []edgeSet) (covered bool) {
	var sets []edgeSet
	_ = s.attempt(name, func() error { // it runs the type's own methods; the caller tells if there are no sets
		sets = makeSets()
		return nil
	})
	for _, set := range sets {
		if !s.carriesBase(set) {
			continue
		}
		covered = true
		for _, edge := range set.edges {
			s.search(set, edge)
		}
		for _, edge := range set.edges {
			for _, spot := range edge.Spots {
				s.tried[spot] = true
			}
		}
	}
	return covered
}

// carriesBase keeps what the base itself suffers from being laid on each of its edges.
func (s *edgeSearch) carriesBase(set edgeSet) bool {
	o := s.carry(set, func() (any, bool) { return set.base, true })
	if set.madeUp && !s.suite.Public {
		const name = "a made-up value"
		if o.fault != nil {
			s.findings = append(s.findings, edgeFinding{edge: name, result: s.declared.explainFault(o.fault)})
		}
		for _, loss := range o.newLosses(s.known) {
			s.findings = append(s.findings, edgeFinding{edge: name, result: s.declared.explainLoss(loss).Public()})
			s.known = append(s.known, loss.Kind)
		}
	}
	return o.fault == nil
}

// carry finds nothing in a value that the type's own methods refuse.
func (s *edgeSearch) carry(set edgeSet, makeValue func() (any, bool)) outcome {
	if s.deaths >= mostEdgeDeaths {
		return outcome{}
	}
	s.trials++
	t := s.trialOf(fmt.Sprint("edge ", s.trials), s.row)
	t.public, t.values = set.madeUp, nil
	_ = s.attempt("making "+t.name, func() (err error) { // an edge that cannot be made is dropped
		if v, ok := makeValue(); ok {
			t.values, err = s.data.model.CloneAs(s.dataFor(s.row).Type, []any{v})
		}
		return err
	})
	if len(t.values) == 0 {
		return outcome{}
	}
	o := s.run(t)
	if o.died {
		s.deaths++
	}
	return o
}

// search takes out one culprit after another, so that none hides the next.
func (s *edgeSearch) search(set edgeSet, edge fill.Edge) {
	with := func(spots []fill.Spot) outcome {
		return s.carry(set, func() (any, bool) { return edge.With(spots) })
	}
	spots := slices.Clone(edge.Spots)
	for range mostCulprits {
		spots = slices.DeleteFunc(spots, s.isSettled)
		if len(spots) == 0 {
			return
		}
		all := with(spots)
		switch {
		case all.fault == nil:
			s.noteLosses(edge, all)
			return
		case all.died: // too dear to narrow down
			s.noteFault(cmp.Or(edge.Name, spots[0].Edge), all, spots...)
			return
		}
		// The culprit is the spot with which the fault sets in.
		last := sort.Search(len(spots)-1, func(i int) bool { return with(spots[:i+1]).fault != nil })
		if alone := with(spots[last : last+1]); alone.fault != nil {
			s.noteFault(spots[last].Edge, alone, spots[last])
		} else {
			s.noteFault(spots[last].Edge+", together with other edge values,", all, spots[last])
		}
	}
}

func (s *edgeSearch) isSettled(spot fill.Spot) bool {
	return s.tried[spot] || s.culprits[spot] || s.ofType[anywhere(spot)] > mostListed
}

func anywhere(spot fill.Spot) fill.Spot { return fill.Spot{Type: spot.Type, Edge: spot.Edge} }

// noteFault gathers in one finding the fields where one edge fails in one way.
func (s *edgeSearch) noteFault(edge string, o outcome, spots ...fill.Spot) {
	result := s.declared.explainFault(o.fault)
	if len(spots) > 1 {
		result = results.Phrasef("with all of them set, %s", result)
	}
	result.Text = strings.TrimPrefix(result.Text, spots[0].Path+": ")
	result.Full = strings.TrimPrefix(result.Full, spots[0].Path+": ")
	i := slices.IndexFunc(s.findings, func(f edgeFinding) bool { return f.edge == edge && f.status == o.fault.status })
	if i < 0 {
		i = len(s.findings)
		s.findings = append(s.findings, edgeFinding{edge: edge, status: o.fault.status, result: result})
	}
	for _, spot := range spots {
		s.findings[i].paths = append(s.findings[i].paths, spot.Path)
		s.culprits[spot] = true
		s.ofType[anywhere(spot)]++
	}
}

// noteLosses tells of each kind of loss once for an edge, and for a combination only if no edge had it.
func (s *edgeSearch) noteLosses(edge fill.Edge, o outcome) {
	if s.suite.Public {
		return // the row has failed, and what it loses is beside the point
	}
	name := cmp.Or(edge.Name, edge.Spots[0].Edge)
	for _, loss := range o.newLosses(s.known) {
		f := edgeFinding{edge: name, paths: []string{loss.Path}, status: results.Lossy}
		f.result = s.declared.blame(results.Phrasef("%s", loss.Kind), loss.Kind)
		repeats := slices.ContainsFunc(s.findings, func(other edgeFinding) bool { return other.edge == name && other.result == f.result })
		if !repeats && (edge.Name == "" || !s.lost[loss.Kind]) {
			s.findings = append(s.findings, f)
		}
		s.lost[loss.Kind] = true
	}
}
