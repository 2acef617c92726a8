package compare

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Probe is one whose outcome changed. None fails the gate: the damage
// probes' outcomes can vary between runs of the same code.
type Probe struct {
	Row    string          `json:"row"`
	Probe  string          `json:"probe"`
	Old    results.Outcome `json:"old"`
	New    results.Outcome `json:"new"`
	Detail string          `json:"detail,omitempty"` // of the new outcome
	Worse  bool            `json:"worse"`
}

// bestFirst puts a refusal before a silent change.
var bestFirst = []results.Outcome{
	results.OutcomeKept, results.OutcomeError, results.OutcomeUnsupported, results.OutcomeAccepted,
	results.OutcomeChanged, results.OutcomePanic, results.OutcomeCrashed, results.OutcomeTimeout,
}

// addProbes reports whether the runs have any probe in common.
func (c *Comparison) addProbes(before, after *results.File) (common bool) {
	earlier := before.ChecksByRow()
	for _, check := range after.Checks {
		old, ok := earlier[[2]string{check.Row, check.Probe}]
		if !ok || !c.coversRow(check.Row) {
			continue
		}
		common = true
		if old.Outcome != check.Outcome {
			worse := slices.Index(bestFirst, check.Outcome) > slices.Index(bestFirst, old.Outcome)
			c.Probes = append(c.Probes, Probe{check.Row, check.Probe, old.Outcome, check.Outcome, check.Detail, worse})
		}
	}
	return common
}
