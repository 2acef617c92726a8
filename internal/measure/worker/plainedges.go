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
	does     []results.Phrase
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
			findings = withFinding(findings, e.settingsBehind(t, plain, shared), edge.name, e.plainDoes(t, plain, shared))
			faulted = faulted || plain.fault != nil
			for _, loss := range plain.newLosses(shared) {
				known = append(known, loss.Kind)
			}
		}
		if plain.died || row.died {
			break // each death costs a worker
		}
	}
	for _, f := range findings {
		e.verdict.add(results.Setting, results.Phrasef("for %s it needs %s; there the plain call %s",
			strings.Join(f.edges, " and "), f.settings, joined(f.does, ", and ")))
	}
}

func withFinding(findings []plainFinding, settings, edge string, does results.Phrase) []plainFinding {
	i := slices.IndexFunc(findings, func(f plainFinding) bool { return f.settings == settings })
	if i < 0 {
		return append(findings, plainFinding{settings, []string{edge}, []results.Phrase{does}})
	}
	if !slices.Contains(findings[i].edges, edge) {
		findings[i].edges = append(findings[i].edges, edge)
	}
	findings[i].does = append(findings[i].does, does)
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
