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
	mostEdgeDeaths = 3  // each costs a worker, or a timeout
	mostCulprits   = 12 // of one edge; each takes as many trials as halving its fields does
)

// An edgeSearch finds the edges that a row does not carry, and the fields at fault.
type edgeSearch struct {
	*examiner
	findings []edgeFinding
	deaths   int
	trials   int

	known    []codec.Loss       // losses that are no edge's doing
	tried    map[fill.Spot]bool // in an earlier set
	culprits map[fill.Spot]bool
	ofType   map[fill.Spot]int // culprits by their type and edge, with no path
}

func newEdgeSearch(e *examiner) *edgeSearch {
	return &edgeSearch{
		examiner: e, known: slices.Clone(e.verdict.Losses),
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
	if set.madeUp && s.verdict.Status.Timed() {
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
		v, ok := makeValue()
		switch {
		case ok && s.timesCopy(s.row):
			t.values, err = s.data.model.CloneAs(s.view.Type, []any{v})
		case ok:
			t.values = []any{v}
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
		if all.died { // too dear to narrow down
			s.note(s.findingIn(all, "", cmp.Or(edge.Name, spots[0].Edge), spots...), spots...)
			return
		}
		loss, harmed := s.harmIn(all, edge)
		if !harmed {
			return
		}
		shows := func(o outcome) bool { return o.fault != nil && loss == "" || o.loses(loss) }

		// The culprit is the spot with which the harm sets in. Mostly any will do, so the first is tried first.
		culprit, alone := spots[0], with(spots[:1])
		if !shows(alone) {
			culprit = spots[sort.Search(len(spots)-1, func(i int) bool { return shows(with(spots[:i+1])) })]
			alone = with([]fill.Spot{culprit})
		}
		if shows(alone) {
			s.note(s.findingIn(alone, loss, culprit.Edge, culprit), culprit)
		} else {
			f := s.findingIn(all, loss, culprit.Edge, culprit)
			f.together, f.result = true, results.Phrasef("as part of %s, %s", cmp.Or(edge.Name, "a value with more of them"), f.result)
			s.note(f, culprit)
		}
	}
}

// harmIn reports whether an outcome has a fault, or else which loss is news.
func (s *edgeSearch) harmIn(o outcome, edge fill.Edge) (_ codec.Loss, harmed bool) {
	if o.fault != nil || !s.verdict.Status.Timed() { // a row that has failed is not asked what it loses
		return "", o.fault != nil
	}
	for _, loss := range o.newLosses(s.known) {
		told := slices.ContainsFunc(s.findings, func(f edgeFinding) bool {
			return f.loss == loss.Kind && (edge.Name != "" || f.edge == edge.Spots[0].Edge && len(f.paths) > mostListed)
		})
		if !told {
			return loss.Kind, true
		}
	}
	return "", false
}

func (s *edgeSearch) isSettled(spot fill.Spot) bool {
	return s.tried[spot] || s.culprits[spot] || s.ofType[anywhere(spot)] > mostListed
}

func anywhere(spot fill.Spot) fill.Spot { return fill.Spot{Type: spot.Type, Edge: spot.Edge} }

// findingIn tells of the loss or, if that is empty, of the outcome's fault.
func (s *edgeSearch) findingIn(o outcome, loss codec.Loss, edge string, spots ...fill.Spot) edgeFinding {
	if loss != "" {
		return edgeFinding{edge: edge, loss: loss, result: s.declared.blame(results.Phrasef("%s", loss), loss)}
	}
	result, path := s.declared.explainFault(o.fault), spots[0].Path+": "
	result = results.Private(strings.TrimPrefix(result.Full, path), strings.TrimPrefix(result.Text, path))
	if len(spots) > 1 {
		result = results.Phrasef("with all of them set, %s", result)
	}
	return edgeFinding{edge: edge, status: o.fault.status, cause: o.fault.loss, result: result}
}

// note gathers in one finding the fields where one edge does harm in one way.
func (s *edgeSearch) note(f edgeFinding, spots ...fill.Spot) {
	i := slices.IndexFunc(s.findings, func(other edgeFinding) bool {
		return other.edge == f.edge && other.status == f.status && other.loss == f.loss && other.together == f.together
	})
	if i < 0 {
		i = len(s.findings)
		s.findings = append(s.findings, f)
	}
	for _, spot := range spots {
		s.findings[i].paths = append(s.findings[i].paths, spot.Path)
		s.culprits[spot] = true
		s.ofType[anywhere(spot)]++
	}
}
