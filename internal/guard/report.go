package guard

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// A Report is what a guard found.
type Report struct {
	Target, Against, Commit string
	Threshold               float64

	Rows     []Row
	Warnings []string // they hold none of the user's values
	findings []rowFinding
}

type rowFinding struct {
	row string
	change.Finding
}

// A Row is what was tried and measured of one.
type Row struct {
	Name          string    `json:"row"`
	OldVersion    string    `json:"old_version,omitempty"`
	NewVersion    string    `json:"new_version,omitempty"`
	FieldsChanged bool      `json:"fields_changed"`
	Values        int       `json:"values"` // that the two sides wrote
	Stored        int       `json:"stored"` // messages of --data that both read
	Upgrades      []Upgrade `json:"upgrades,omitempty"`
	Costs         []Cost    `json:"costs"`
}

// A Cost is one of the [results.Metrics] on both sides. A size has no op.
type Cost struct {
	Op     results.Op `json:"op,omitempty"`
	Metric string     `json:"metric"`
	Old    float64    `json:"old"`
	New    float64    `json:"new"`
	Noise  float64    `json:"noise,omitempty"` // of a time's change, as a share
}

func (r *Report) add(row Row, findings []change.Finding, warnings []string) {
	r.Rows, r.Warnings = append(r.Rows, row), document.Distinct(append(r.Warnings, warnings...))
	for _, f := range findings {
		r.findings = append(r.findings, rowFinding{row.Name, f})
	}
}

// A Verdict is the answer in one word.
type Verdict string

// The verdicts.
const (
	Safe    Verdict = "safe"
	Unsafe  Verdict = "unsafe"
	Unknown Verdict = "unknown" // nothing failed, but something could not be checked
)

// An Answer is a [Report] as it is shown.
type Answer struct {
	Safe      bool      `json:"safe"`
	Verdict   Verdict   `json:"verdict"`
	Target    string    `json:"target"`
	Against   string    `json:"against"`
	Commit    string    `json:"commit"`
	Threshold float64   `json:"threshold"`
	Findings  []Finding `json:"findings"` // the gravest first
	Rows      []Row     `json:"rows"`
	Warnings  []string  `json:"warnings"`
}

// A Finding is a [change.Finding] as it is shown.
type Finding struct {
	Row      string          `json:"row"`
	Severity change.Severity `json:"severity"`
	Kind     change.Kind     `json:"kind"`
	Check    change.Check    `json:"check,omitempty"`
	Field    string          `json:"field,omitempty"`
	Wrote    string          `json:"wrote,omitempty"`
	Read     string          `json:"read,omitempty"`
	Text     string          `json:"text"`
}

var severities = []change.Severity{change.Fails, change.Unchecked, change.Notice}

// Answer returns the report with or without the user's own values. It always has the made-up ones.
func (r *Report) Answer(withValues bool) Answer {
	a := Answer{
		Verdict: Safe, Target: r.Target, Against: r.Against, Commit: r.Commit, Threshold: r.Threshold,
		Findings: []Finding{}, Rows: r.Rows, Warnings: append([]string{}, r.Warnings...),
	}
	words := func(p results.Phrase) string {
		if withValues {
			return p.Full
		}
		return p.Text
	}
	for _, f := range r.findings {
		a.Findings = append(a.Findings, Finding{f.row, f.Severity, f.Kind, f.Check, f.Field, words(f.Wrote), words(f.Read), words(f.Text)})
	}
	slices.SortStableFunc(a.Findings, func(x, y Finding) int {
		return cmp.Compare(slices.Index(severities, x.Severity), slices.Index(severities, y.Severity))
	})
	if len(a.of(change.Fails)) > 0 {
		a.Verdict = Unsafe
	} else if len(a.of(change.Unchecked)) > 0 {
		a.Verdict = Unknown
	}
	a.Safe = a.Verdict == Safe
	return a
}

func (a Answer) of(severity change.Severity) []Finding {
	return slices.DeleteFunc(slices.Clone(a.Findings), func(f Finding) bool { return f.Severity != severity })
}
