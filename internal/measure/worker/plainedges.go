package worker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// A plainFinding is what the plain call does to the edges that a row carries only through some settings.
type plainFinding struct {
	settings string
	edges    []string
	trial    trial
	harm     outcome // a fault, or else only the losses that the row avoids
}

// A namedValue is a made-up value of the declared type, and what is special about it.
type namedValue struct {
	name  string
	value any
}

// tryPlainCallOnEdges finds the settings that the workload's values are too
// tame to need. It tells of each loss that is not known once, and of one fault.
func (e *examiner) tryPlainCallOnEdges(known []codec.Loss) {
	var findings []plainFinding
	faulted := false
	for i, edge := range e.singleEdges() {
		t, plain := e.runOn(fmt.Sprint("the plain call on edge ", i), e.declared.Defaults, edge.value)
		if len(plain.harms(known)) == 0 || plain.fault != nil && faulted && !plain.died {
			continue
		}
		_, row := e.runOn(fmt.Sprint("the row on edge ", i), e.row, edge.value)
		shared := slices.Concat(known, row.lossKinds())
		if row.fault == nil && len(plain.harms(shared)) > 0 {
			harm := outcome{fault: plain.fault, losses: plain.newLosses(shared)}
			findings = withFinding(findings, plainFinding{e.settingsBehind(t, plain, shared), []string{edge.name}, t, harm})
			faulted = faulted || plain.fault != nil
			known = append(known, harm.lossKinds()...)
		}
		if plain.died || row.died {
			break // each death costs a worker
		}
	}
	for _, f := range findings {
		e.verdict.add(results.Setting, results.Phrasef("for %s it needs %s; there the plain call %s",
			strings.Join(f.edges, " and "), f.settings, e.plainDoes(f.trial, f.harm, nil)))
	}
}

// withFinding gathers the losses that the same settings avoid.
func withFinding(findings []plainFinding, f plainFinding) []plainFinding {
	i := slices.IndexFunc(findings, func(other plainFinding) bool { return other.settings == f.settings && other.harm.fault == nil })
	if i < 0 || f.harm.fault != nil {
		return append(findings, f)
	}
	if !slices.Contains(findings[i].edges, f.edges[0]) {
		findings[i].edges = append(findings[i].edges, f.edges[0])
	}
	findings[i].harm.losses = append(findings[i].harm.losses, f.harm.losses...)
	return findings
}

// singleEdges returns the made-up edges that are of one kind. Their base comes
// first, so that what it suffers itself is not laid on an edge.
func (e *examiner) singleEdges() (values []namedValue) {
	_ = e.attempt("edges for the plain call", func() error { // tryEdges tells if none can be made
		for _, set := range e.madeUpEdges() {
			values = append(values, namedValue{"a made-up value", set.base})
			for _, edge := range set.edges {
				if edge.Name == "" {
					values = append(values, namedValue{edge.Spots[0].Edge, edge.Value()})
				}
			}
		}
		return nil
	})
	return values
}

// runOn runs a row on one made-up value of the declared type.
func (e *examiner) runOn(name, row string, value any) (trial, outcome) {
	t := e.trialOf(name, row)
	t.public = true
	err := contain(func() (err error) {
		t.values, err = e.data.model.CloneAs(e.dataFor(row).Type, []any{value})
		return err
	})
	if err != nil {
		return t, outcome{} // an edge that cannot be made is dropped
	}
	return t, e.run(t)
}
