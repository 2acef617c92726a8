package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// unlimited names the link that never waits.
const unlimited = "max"

// onLink returns the label of a workload on a link.
func onLink(workload, link string) string {
	return results.Workload{Name: workload, Conditions: results.Conditions{Link: results.Link{Name: link}}}.Label()
}

// linked returns the workloads and the rates of a run through links.
func (r *run) linked() (workloads, rates []string) {
	for _, w := range r.Workloads {
		workloads, rates = append(workloads, w.Name), append(rates, w.Link.Name)
	}
	return document.Distinct(workloads), document.Distinct(rates)
}

// LinkTables has a folded table for each workload, with break-even rates against one row.
func (r *run) LinkTables(against string) (string, error) {
	workloads, rates := r.linked()
	var tables []string
	for _, w := range workloads {
		if err := r.require([]string{onLink(w, unlimited)}, against); err != nil {
			return "", err
		}
		t := document.NewTable(slices.Concat([]string{"op", "row", ">size"}, numeric(rates), []string{"beats " + against})...)
		for _, op := range bothOps {
			for _, row := range r.on("").Rows {
				t.Add(r.linkLine(w, rates, pair{against, row}, op)...)
			}
		}
		tables = append(tables, folded(w, t))
	}
	return strings.Join(tables, "\n"), nil
}

func (r *run) linkLine(workload string, rates []string, p pair, op results.Op) []document.Cell {
	c := r.contrast(p, ranking.Once(op), onLink(workload, unlimited))
	line := []document.Cell{document.Text(op), document.Row(c.to), document.Positive(c.to.Size, results.Bytes)}
	for _, rate := range rates {
		w := onLink(workload, rate)
		cell := text(r.excuse(w, p.to))
		if e := r.on("", w).Doing(ranking.Once(op)).Standings().Of(p.to); e.Measured() {
			cell = text(fmt.Sprintf("%s (%d)", document.Figure(e.Figure, results.Nanoseconds), e.Tier))
		}
		line = append(line, cell)
	}
	if p.to == p.from || !c.timed() {
		return append(line, document.Missing)
	}
	return append(line, text(c.wins()))
}
