package runner

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// dismissStandby takes out of the run each standby row whose base row differs on no workload.
func (r *run) dismissStandby() {
	idle := func(row results.Row) bool {
		differs := func(t *table) bool { return t.compat[row.Serializer].Verdict == results.Differs }
		return slices.Contains(r.Standby, row.Name) && !slices.ContainsFunc(r.tables, differs)
	}
	r.Rows = slices.DeleteFunc(slices.Clone(r.Rows), idle)
	for _, t := range r.tables {
		t.rows = slices.DeleteFunc(slices.Clone(t.rows), idle)
	}
}
