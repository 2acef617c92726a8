package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

func (s *answerSitting) summary() string {
	var out strings.Builder
	line := func(measure, target string, of func(runs []*results.File) string, others []*results.File) {
		beside := ""
		if len(others) > 1 {
			beside = of(others)
		}
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", measure, target, of(s.Default), beside)
	}
	deviationOf := func(cells []cell) func([]*results.File) string {
		return func(runs []*results.File) string { return percent(deviation(cells, runs, cell.meanRatio)) }
	}
	coverageOf := func(cells []cell) func([]*results.File) string {
		return func(runs []*results.File) string { return share(covered(cells, runs, s.Even)) }
	}
	leaders, rest := s.split()
	out.WriteString("| Measure | Target | With no `--time` | With `--time 150ms` |\n|---|---|---|---|\n")
	line("Time per cell, with all overhead", "0.1 s", func(runs []*results.File) string { return seconds(timePerCell(runs)) }, s.Even)
	line("Deviation of a ratio between runs, median over cells: the ten fastest rows", "2%", deviationOf(leaders), s.Even)
	line("The same, the other rows", "4%", deviationOf(rest), s.Even)
	line("95% intervals of ratios that cover a long run: the ten fastest rows", "90%", coverageOf(leaders), nil)
	line("The same, the other rows", "90%", coverageOf(rest), nil)
	line("The ten fastest among all rows, against each in its own process: round trips", "5%", gapsTo(s.Apart, trip), s.Even)
	line("The same, each op", "5%", gapsTo(s.Apart, ops...), s.Even)
	line("The same, each op, against the row beside `"+yardstick+"` alone", "5%", gapsTo(s.Pairs, ops...), s.Even)
	if first := len(workloads); len(s.Apart) > first {
		fmt.Fprintf(&out, "| The noise in those gaps: one run in own processes, against the others | | %s | |\n", gapsTo(s.Apart[first:], ops...)(s.Apart[:first]))
	}
	fmt.Fprintf(&out, "| Slowest row in tier 1 on `%s`, against the best | 1.5x | %s | |\n", largeWorkload, s.firstTiers())
	return out.String()
}

// split returns the cells of the ten fastest rows on each workload, and those of the other rows.
func (s *answerSitting) split() (leaders, rest []cell) {
	for _, w := range s.Even[0].Workloads {
		first := fastest(s.Even, w.Name)
		for _, c := range timedIn(slices.Concat(s.Default, s.Even), w.Name, ops) {
			if slices.Contains(first, c.row) {
				leaders = append(leaders, c)
			} else {
				rest = append(rest, c)
			}
		}
	}
	return leaders, rest
}

// timedIn returns the cells of a workload that all the runs timed, but for floors and the yardstick.
func timedIn(runs []*results.File, workload string, ops []results.Op) (cells []cell) {
	for _, row := range runs[0].Rows {
		for _, op := range ops {
			c := cell{row.Name, workload, op}
			if c.row != yardstick && !results.IsFloor(c.row) && len(c.runsWith(runs)) == len(runs) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (c cell) runsWith(runs []*results.File) []*results.File {
	return slices.DeleteFunc(slices.Clone(runs), func(f *results.File) bool { return !c.time(f).Measured() })
}

// gapsTo holds runs against those of a reference, in each cell that the reference has.
func gapsTo(reference []*results.File, ops ...results.Op) func(runs []*results.File) string {
	var cells []cell
	for _, f := range reference {
		for _, c := range timedIn([]*results.File{f}, f.Workloads[0].Name, ops) {
			if !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return func(runs []*results.File) string {
		return gaps(cells, func(c cell) float64 { return c.longRatio(c.runsWith(runs)) / c.longRatio(c.runsWith(reference)) })
	}
}

// firstTiers says how wide tier 1 was in each run on the large workload.
func (s *answerSitting) firstTiers() string {
	var widths []string
	for _, f := range s.Large {
		first := slices.DeleteFunc(tripsOn(f, largeWorkload).Entries, func(e ranking.Entry) bool { return e.Tier > 1 })
		widths = append(widths, fmt.Sprintf("%.2fx", first[len(first)-1].ToBest.Mean))
	}
	return strings.Join(widths, ", ")
}
