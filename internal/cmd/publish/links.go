package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// unlimited names the link that never waits.
const unlimited = "max"

// linked returns the workloads and the rates of a run through links.
func (r *run) linked() (workloads, rates []string) {
	for _, w := range r.Workloads {
		if !slices.Contains(workloads, w.Name) {
			workloads = append(workloads, w.Name)
		}
		if !slices.Contains(rates, w.Link.Name) {
			rates = append(rates, w.Link.Name)
		}
	}
	return workloads, rates
}

// LinkTables has a folded table for each workload, with break-even rates against one row.
func (r *run) LinkTables(against string) (string, error) {
	workloads, rates := r.linked()
	titles := slices.Concat([]string{"op", "row", ">size"}, numeric(rates), []string{"beats " + against})
	var tables []string
	for _, w := range workloads {
		if err := r.require([]string{w + "@" + unlimited}, against); err != nil {
			return "", err
		}
		var lines [][]string
		for _, op := range bothOps {
			for _, row := range r.rowsOf("") {
				lines = append(lines, r.linkLine(w, rates, pair{against, row}, op))
			}
		}
		tables = append(tables, folded(w, table(titles, lines)))
	}
	return strings.Join(tables, "\n"), nil
}

func (r *run) linkLine(workload string, rates []string, p pair, op results.Op) []string {
	free := workload + "@" + unlimited
	size, wins := "-", "-"
	if r.timed(free, p.to) {
		size = length(r.size(p.to, free))
		if p.to != p.from && r.timed(free, p.from) {
			wins = r.contrast(free, p, op).wins()
		}
	}
	line := []string{string(op), r.label(p.to, free), size}
	for _, rate := range rates {
		w := workload + "@" + rate
		text := r.excuse(w, p.to)
		if e := ranking.ByRow(ranking.Rank(r.File, w, op))[p.to]; e.Measured() {
			text = fmt.Sprintf("%s (%d)", withSpread(duration(e.Mean), e.Time), e.Tier)
		}
		line = append(line, text)
	}
	return append(line, wins)
}
