package requirement

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Remarks are those on one row.
type Remarks []results.Remark

// RemarksOn returns each of a row's remarks once, with the workloads that it holds on.
func RemarksOn(row string, tables []ranking.Table) Remarks {
	var all []results.Remark
	workloads := map[results.Remark][]string{}
	for _, t := range tables {
		for _, r := range slices.Concat(t.Cell(row, results.Decode).AllRemarks(), t.Cell(row, results.Encode).AllRemarks()) {
			r.Full = ""
			all, workloads[r] = append(all, r), append(workloads[r], t.Name)
		}
	}
	all = document.Distinct(all)
	for i, r := range all {
		all[i].Text = On(tables, slices.Compact(workloads[r])...) + r.Text
	}
	return all
}

// On names workloads only if there are several to choose from.
func On(tables []ranking.Table, workloads ...string) string {
	if len(tables) == 1 {
		return ""
	}
	return "on " + document.Some(workloads, 5) + ": "
}

// Texts returns those of one kind.
func (remarks Remarks) Texts(kind results.RemarkKind) (all []string) {
	for _, r := range remarks {
		if r.Kind == kind {
			all = append(all, r.Text)
		}
	}
	return all
}

// Say joins those of one kind.
func (remarks Remarks) Say(kind results.RemarkKind) string {
	return strings.Join(remarks.Texts(kind), "; ")
}
