package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// maxTies is how many tied rows a table's cell names.
const maxTies = 3

// standings ranks a job over all the records.
func (s *site) standings(job string) ([]ranking.Entry, error) {
	entries := s.Full.score(s.Records, s.Full.rowsOf(job)...)
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s has no row of the job %q that ran every record workload; measure it with --full", s.Full.path, job)
	}
	return entries, nil
}

func (s *site) baselineScore() ranking.Time { return s.Full.score(s.Records, baseline)[0].Time }

// Fastest shows the first rows of a job, folds the rest, and names those that have no score.
func (s *site) Fastest(job string, shown int) (string, error) {
	entries, err := s.standings(job)
	if err != nil {
		return "", err
	}
	titles := []string{">tier", "row", ">round trip", ">ratio", ">speed against " + baseline, ">size"}
	base := s.baselineScore()
	var lines [][]string
	for i, e := range entries {
		ratio := factor(e.Ratio)
		if i > 0 {
			ratio = withSpread(ratio, e.ToBest)
		}
		lines = append(lines, []string{
			strconv.Itoa(e.Tier), s.Full.label(e.Row, s.Records...), duration(e.Mean), ratio,
			factor(base.Mean / e.Mean), length(s.Full.size(e.Row, s.Records...)),
		})
	}
	parts := []string{table(titles, lines[:min(shown, len(lines))])}
	if shown < len(lines) {
		summary := fmt.Sprintf("The other %d", len(lines)-shown)
		if tier := entries[shown].Tier; tier == entries[shown-1].Tier {
			summary += fmt.Sprintf(", starting with the rest of tier %d", tier)
		}
		parts = append(parts, folded(summary, table(titles, lines[shown:])))
	}
	if rows := s.unscored(job, entries); len(rows) > 0 {
		parts = append(parts, "No score, for want of a time on some workload: "+codes(rows)+".")
	}
	return strings.Join(parts, "\n\n"), nil
}

func (s *site) unscored(job string, entries []ranking.Entry) []string {
	scored := ranking.ByRow(entries)
	return slices.DeleteFunc(s.Full.rowsOf(job), func(row string) bool { return scored[row].Measured() })
}

// All lists every row, job by job, with its score and its round trips on some workloads.
func (s *site) All(workloads []string) (string, error) {
	if err := s.Full.require(workloads, baseline); err != nil {
		return "", err
	}
	var lines [][]string
	for _, job := range ranking.Jobs(s.Full.File) {
		add := func(row, tier, score string) {
			line := []string{cmp.Or(job, "base"), tier, s.Full.label(row, s.Records...), score}
			for _, w := range workloads {
				text := s.Full.excuse(w, row)
				if t := s.Full.time(w, row, ranking.RoundTrip); t.Measured() {
					text = duration(t.Mean)
				}
				line = append(line, text)
			}
			lines = append(lines, line)
		}
		entries := s.Full.score(s.Records, s.Full.rowsOf(job)...)
		for _, e := range entries {
			add(e.Row, strconv.Itoa(e.Tier), duration(e.Mean))
		}
		for _, row := range s.unscored(job, entries) {
			add(row, "-", "no score")
		}
	}
	titles := append([]string{"job", ">tier in job", "row", ">round trip"}, numeric(workloads)...)
	return folded(fmt.Sprintf("All %d rows", len(lines)), table(titles, lines)), nil
}

// Winners names the fastest and the smallest rows of the base job on each workload.
func (s *site) Winners(workloads []string) (string, error) {
	if err := s.Full.require(workloads, baseline); err != nil {
		return "", err
	}
	var lines [][]string
	for _, w := range workloads {
		entries := s.Full.score([]string{w}, s.Full.rowsOf("")...)
		if len(entries) == 0 {
			return "", fmt.Errorf("%s has no time for any base row on %s; see why with `serbench report %[1]s -w %[2]s`", s.Full.path, w)
		}
		lines = append(lines, s.Full.winners(w, entries))
	}
	return table([]string{"workload", "fastest", ">round trip", ">speed against " + baseline, "smallest", ">size"}, lines), nil
}

// winners compares each row with the fastest, since a tier can chain rows that are far apart.
func (r *run) winners(w string, entries []ranking.Entry) []string {
	best := entries[0]
	least := r.size(slices.MinFunc(entries, func(a, b ranking.Entry) int { return cmp.Compare(r.size(a.Row, w), r.size(b.Row, w)) }).Row, w)
	var fastest, smallest []string
	for _, e := range entries {
		if !best.Faster(e.Time) {
			fastest = append(fastest, r.label(e.Row, w))
		}
		if r.size(e.Row, w) == least {
			smallest = append(smallest, r.label(e.Row, w))
		}
	}
	speed := baseline + ": " + r.excuse(w, baseline)
	if base := r.time(w, baseline, ranking.RoundTrip); base.Measured() {
		speed = factor(base.Mean / best.Mean)
	}
	return []string{w, tied(fastest), duration(best.Mean), speed, tied(smallest), length(least)}
}

func tied(rows []string) string {
	if len(rows) > maxTies {
		return fmt.Sprintf("%s ≈ %d more", strings.Join(rows[:maxTies-1], " ≈ "), len(rows)-maxTies+1)
	}
	return strings.Join(rows, " ≈ ")
}

// Sizes has a line for each row of the base job that was tried on the workloads.
func (s *site) Sizes(workloads []string) string {
	var lines [][]string
	for _, row := range slices.Sorted(slices.Values(s.Full.rowsOf(""))) {
		if s.Full.require(workloads, row) != nil {
			continue
		}
		line := []string{row}
		for _, w := range workloads {
			text := s.Full.excuse(w, row)
			if s.Full.timed(w, row) {
				text = length(s.Full.size(row, w)) + s.Full.mark(row, w)
			}
			line = append(line, text)
		}
		lines = append(lines, line)
	}
	return table(append([]string{"row"}, numeric(workloads)...), lines)
}

// Untimed lists the rows that were tried and have no round trip, by workload and status.
func (r *run) Untimed() string {
	var lines [][]string
	for _, w := range r.Workloads {
		byStatus := map[string][]string{}
		for _, row := range r.Rows {
			if r.require([]string{w.Name}, row.Name) == nil && !r.timed(w.Name, row.Name) {
				status := r.excuse(w.Name, row.Name)
				byStatus[status] = append(byStatus[status], row.Name)
			}
		}
		for _, status := range slices.Sorted(maps.Keys(byStatus)) {
			lines = append(lines, []string{w.Name, status, strings.Join(byStatus[status], ", ")})
		}
	}
	if len(lines) == 0 {
		return "Every row was timed."
	}
	return folded("By workload and status", table([]string{"workload", "status", "rows"}, lines))
}

// fastestWith returns the first entry whose row has a feature.
func (r *run) fastestWith(feature string, entries []ranking.Entry) (string, error) {
	for _, e := range entries {
		if slices.ContainsFunc(r.Rows, func(row results.Row) bool { return row.Name == e.Row && slices.Contains(row.Features, feature) }) {
			return e.Row, nil
		}
	}
	return "", fmt.Errorf("%s has no scored row with the feature %s; measure it with --full", r.path, feature)
}
