package requirement

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// CompatOn returns the worst way in which a row stands to the baseline on any of the workloads.
func CompatOn(row string, tables []ranking.Table) (worst results.Compatibility) {
	order := []results.Compat{results.Identical, results.Equivalent, "", results.Differs}
	for i, t := range tables {
		if c := t.Compat(row); i == 0 || slices.Index(order, c.Verdict) > slices.Index(order, worst.Verdict) {
			worst = c
			worst.Remarks = slices.Clone(c.Remarks)
			for j := range worst.Remarks {
				worst.Remarks[j].Text = On(tables, t.Name) + c.Remarks[j].Text
			}
		}
	}
	return worst
}

func (j Judge) testDropIn(row string, tables []ranking.Table) Objection {
	switch c := CompatOn(row, tables); {
	case c.Verdict.DropIn() || row == j.file.Baseline():
		return Objection{}
	case c.Migration:
		return Objection{Reason: "a migration to another format"}
	case c.Verdict == results.Differs:
		return Objection{Reason: "differs from " + c.Baseline, Detail: c.Note()}
	default:
		return Objection{Reason: "not checked against " + j.file.Baseline(), Detail: c.Note()}
	}
}
