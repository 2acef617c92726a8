package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// maxTies is how many tied rows a table's cell names.
const maxTies = 3

// standings ranks a job over all the records.
func (s *site) standings(job string) (ranking.Standings, error) {
	all := s.Full.on(job, s.Records...).Standings()
	if len(all.Entries) == 0 {
		return all, fmt.Errorf("%s has no row of the job %q that ran every record workload; measure it with --full", s.Full.path, job)
	}
	return all, nil
}

// Fastest shows the first rows of a job, folds the rest, and names those that have no score.
func (s *site) Fastest(job string, shown int) (string, error) {
	all, err := s.standings(job)
	if err != nil {
		return "", err
	}
	first := document.NewTable(">tier", "row", ">round trip", ">ratio", ">speed against "+all.Baseline, ">size")
	for _, e := range all.Entries {
		first.Add(count(e.Tier), text(report.Winner(e)), duration(e.Mean), document.ToBest(e), factor(all.Base.Mean/e.Mean), length(e.Size))
	}
	shown = min(shown, len(all.Entries))
	rest := first
	first.Lines, rest.Lines = first.Lines[:shown], first.Lines[shown:]
	parts := []string{plain(first)}
	if len(rest.Lines) > 0 {
		summary := fmt.Sprintf("The other %d", len(rest.Lines))
		if tier := all.Entries[shown].Tier; tier == all.Entries[shown-1].Tier {
			summary += fmt.Sprintf(", starting with the rest of tier %d", tier)
		}
		parts = append(parts, folded(summary, rest))
	}
	if all.LeftOut != nil {
		parts = append(parts, "No score, for want of a time on some workload: "+codes(all.LeftOut)+".")
	}
	return strings.Join(parts, "\n\n"), nil
}

// All lists every row, job by job, with its score and its round trips on some workloads.
func (s *site) All(workloads []string) (string, error) {
	t := document.NewTable(append([]string{"job", ">tier in job", "row", ">round trip"}, numeric(workloads)...)...)
	for _, job := range s.Full.Jobs() {
		add := func(e ranking.Entry, tier, score document.Cell) {
			line := []document.Cell{text(cmp.Or(job, "base")), tier, document.Row(e), score}
			for _, w := range workloads {
				line = append(line, s.Full.orExcuse(w, e.Row, duration(s.Full.entry(e.Row, w).Mean)))
			}
			t.Add(line...)
		}
		all := s.Full.on(job, s.Records...).Standings()
		for _, e := range all.Entries {
			add(e, count(e.Tier), duration(e.Mean))
		}
		for _, row := range all.LeftOut {
			add(all.Price(row, ""), document.Missing, text("no score"))
		}
	}
	return folded(fmt.Sprintf("All %d rows", len(t.Lines)), t), s.Full.require(workloads, s.Baseline())
}

// Winners names the fastest and the smallest rows of the base job on each workload.
func (s *site) Winners(workloads []string) (string, error) {
	if err := s.Full.require(workloads, s.Baseline()); err != nil {
		return "", err
	}
	t := document.NewTable("workload", "fastest", ">round trip", ">speed against "+s.Baseline(), "smallest", ">size")
	for _, w := range workloads {
		fastest := s.Full.on("", w).Standings()
		if len(fastest.Entries) == 0 {
			return "", fmt.Errorf("%s has no time for any base row on %s; see why with `serbench report %[1]s -w %[2]s`", s.Full.path, w)
		}
		smallest, best := fastest.By(results.Size).Standings(), fastest.Entries[0].Mean
		speed := factor(fastest.Base.Mean / best)
		if !fastest.Base.Measured() {
			speed = text(s.Baseline() + ": " + s.Full.excuse(w, s.Baseline()))
		}
		t.Add(text(w), tied(fastest), duration(best), speed, tied(smallest), length(smallest.Entries[0].Size))
	}
	return plain(t), nil
}

func tied(s ranking.Standings) document.Cell {
	names := []string{report.Winner(s.Entries[0])}
	for _, e := range s.Ties() {
		names = append(names, report.Winner(e))
	}
	if len(names) > maxTies {
		names = append(names[:maxTies-1], fmt.Sprintf("%d more", len(names)-maxTies+1))
	}
	return text(strings.Join(names, " ≈ "))
}

// Sizes has a line for each row of the base job that was tried on the workloads.
func (s *site) Sizes(workloads []string) string {
	t := document.NewTable(append([]string{"row"}, numeric(workloads)...)...)
	for _, row := range slices.Sorted(slices.Values(s.Full.on("").Rows)) {
		if s.Full.require(workloads, row) != nil {
			continue
		}
		line := document.Texts(row)
		for _, w := range workloads {
			e := s.Full.entry(row, w)
			line = append(line, s.Full.orExcuse(w, row, document.Cell{Value: e.Size, Unit: results.Bytes, Lossy: e.Lossy}))
		}
		t.Add(line...)
	}
	return plain(t)
}

// Untimed lists the rows that were tried and have no round trip, by workload and status.
func (r *run) Untimed() string {
	t := document.NewTable("workload", "status", "rows")
	for _, w := range r.Workloads {
		byStatus := map[string][]string{}
		for _, row := range r.Rows {
			if status := r.excuse(w.Name, row.Name); status != "" && status != notRun {
				byStatus[status] = append(byStatus[status], row.Name)
			}
		}
		for _, status := range slices.Sorted(maps.Keys(byStatus)) {
			t.Add(document.Texts(w.Name, status, strings.Join(byStatus[status], ", "))...)
		}
	}
	if len(t.Lines) == 0 {
		return "Every row was timed."
	}
	return folded("By workload and status", t)
}
