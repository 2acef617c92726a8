// Package requirement says whether a row meets what a user may ask of it. Both recommend and the page take the answer from here.
package requirement

import (
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// The requirements that are not the name of a probe.
const (
	Exact         = "exact"
	DropIn        = "drop-in"
	Evolution     = "evolution"
	NoPanic       = "no-panic"
	CrossLanguage = "cross-language"
	NoCodegen     = "no-codegen"
	Text          = "text"
)

// A Requirement is something that the winner may be asked to meet. So is each probe.
type Requirement struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// Named are those that are not the name of a probe.
var Named = []Requirement{
	{Exact, "every value came back the same, time zones and nil against empty included"},
	{DropIn, "it writes the baseline's bytes or the same document, and each reads the other"},
	{Evolution, "add-field and remove-field are kept, by old readers and by new ones"},
	{NoPanic, "no cut or damaged message made it panic, crash or hang"},
	{CrossLanguage, "other languages have libraries for the format, and can read these bytes"},
	{NoCodegen, "there is no code to generate or to write for each type"},
	{Text, "people can read the messages"},
}

// Names returns every requirement: the named ones, the probes, and their families.
func Names() (names []string) {
	for _, r := range Named {
		names = append(names, r.Name)
	}
	for _, p := range new(results.File).AllProbes() {
		names = append(names, p.Family(), p.Name)
	}
	return document.Distinct(names)
}

// An Objection is one reason that a row cannot win. One with neither Require nor Allow is final.
type Objection struct {
	Require string `json:"require,omitempty"` // the requirement that the row fails
	Allow   string `json:"allow,omitempty"`   // or the mode that was not allowed
	Reason  string `json:"reason"`            // short, so that rows can share it
	Detail  string `json:"detail,omitempty"`

	Lacks []string `json:"-"` // the probes that would settle it, if it is only that they were not run
}

// A Judge says whether the rows of a file meet requirements.
type Judge struct {
	file   *results.File
	probes []results.Probe
	checks map[[2]string]results.Check // by row and probe
}

// NewJudge indexes a file's checks.
func NewJudge(f *results.File) Judge {
	return Judge{f, f.AllProbes(), f.ChecksByRow()}
}

// Test returns no Reason if a row meets a requirement on each of the workloads. A probe
// counts only for the kinds of field that a workload has; the zero Table has every kind.
func (j Judge) Test(requirement string, row results.Row, tables ...ranking.Table) Objection {
	has := func(feature string) bool { return slices.Contains(row.Features, feature) }
	switch {
	case requirement == DropIn:
		return j.testDropIn(row.Name, tables)
	case requirement == Exact && slices.ContainsFunc(tables, func(t ranking.Table) bool { return t.Lossy(row.Name) }):
		return Objection{Reason: "not exact", Detail: RemarksOn(row.Name, tables).Say(results.Loss)}
	case requirement == CrossLanguage && !j.file.LibraryOf(row).CrossLanguage:
		return Objection{Reason: "only Go reads it"}
	case requirement == CrossLanguage && RemarksOn(row.Name, tables).Say(results.GoOnly) != "":
		return Objection{Reason: "only Go reads it for this type", Detail: RemarksOn(row.Name, tables).Say(results.GoOnly)}
	case requirement == NoCodegen && has("codegen"):
		return Objection{Reason: "needs generated code"}
	case requirement == NoCodegen && has("manual"):
		return Objection{Reason: "needs code for each field"}
	case requirement == Text && !has(Text):
		return Objection{Reason: "not text"}
	}
	var lacks []string
	for _, p := range j.probes {
		if !RestsOn(requirement, p) {
			continue
		}
		check, ok := j.checks[[2]string{row.Name, p.Name}]
		if !ok {
			lacks = append(lacks, p.Name)
			continue
		}
		for _, t := range tables {
			if c := check.For(t.Kinds); !passes(c.Outcome, p, requirement) {
				return Objection{Reason: p.Name + ": " + string(c.Outcome), Detail: c.Detail}
			}
		}
	}
	if lacks != nil {
		return Objection{Reason: "not probed for " + requirement, Lacks: lacks}
	}
	return Objection{}
}

// Meets returns the [Named] requirements and the probes that a row meets on a workload.
func (j Judge) Meets(row results.Row, t ranking.Table) (names []string) {
	for _, r := range Named {
		if j.Test(r.Name, row, t).Reason == "" && (r.Name != Exact && r.Name != DropIn || t.Name != "") { // without a workload, no value was tried
			names = append(names, r.Name)
		}
	}
	for _, p := range j.probes {
		if check, ok := j.checks[[2]string{row.Name, p.Name}]; ok && passes(check.For(t.Kinds).Outcome, p, p.Name) {
			names = append(names, p.Name)
		}
	}
	return names
}

// RestsOn reports whether a requirement needs a probe.
func RestsOn(requirement string, p results.Probe) bool {
	switch family := p.Family(); requirement {
	case Evolution:
		return family == "add-field" || family == "remove-field"
	case NoPanic:
		return p.Group == results.DamageGroup
	default:
		return requirement == p.Name || requirement == family
	}
}

// passes is false for a probe that could not be tried: what was not checked is not fine.
func passes(outcome results.Outcome, p results.Probe, requirement string) bool {
	if requirement == NoPanic {
		return outcome == results.OutcomeError || outcome == results.OutcomeAccepted || outcome == results.OutcomeKept
	}
	return outcome == p.Topic().Best
}
