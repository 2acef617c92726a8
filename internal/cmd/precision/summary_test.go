package main

import (
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// madeUp gives the yardstick and its twin 1000 ns, and every other cell the time for its row.
func madeUp(own, twins time.Duration) *results.File {
	f := &results.File{Elapsed: 16 * time.Second}
	for _, name := range workloads {
		f.Workloads = append(f.Workloads, results.Workload{Name: name})
	}
	for _, row := range rows {
		for name, ns := range map[string]time.Duration{row: own, row + twin: twins} {
			if f.Rows = append(f.Rows, results.Row{Name: name}); row == yardstick {
				ns = 1000
			}
			for _, c := range cellsOf(name) {
				f.Cells = append(f.Cells, results.Cell{
					Workload: c.workload, Row: c.row, Op: c.op, Status: results.OK, Memory: results.Memory{Ops: 10, Allocs: 31},
					Samples: []results.Sample{{Batch: 0, Ops: 1, Time: ns}, {Batch: 1, Ops: 1, Time: ns}},
				})
			}
		}
	}
	return f
}

func madeUpPlain(ns float64) plainRun {
	run := plainRun{Elapsed: 48 * time.Second, Ns: map[string]float64{}, Allocs: map[string]float64{}}
	for _, c := range cellsOf(rows...) {
		if run.Ns[c.String()], run.Allocs[c.String()] = ns, 3; c.row == yardstick {
			run.Ns[c.String()], run.Allocs[c.String()] = 1000, 4
		}
	}
	return run
}

func TestSummary(t *testing.T) {
	s := &sitting{
		Reruns:    []*results.File{madeUp(100, 100), madeUp(300, 600)},
		Reference: []*results.File{madeUp(80, 80), madeUp(120, 120)},
		Among:     []*results.File{madeUp(90, 90), madeUp(110, 110)}, Alone: map[string][]*results.File{},
		Plain: []plainRun{madeUpPlain(90), madeUpPlain(110)}, Long: []plainRun{madeUpPlain(110), madeUpPlain(110), madeUpPlain(155)},
	}
	for _, row := range rows[1:] {
		s.Alone[row] = []*results.File{madeUp(104, 104)}
	}
	got := s.summary()
	for _, want := range []string{
		"| 0.250 s | 1.50 s |", "| 70.7% | 14.1% |", "43.8% (42 of 96)", "50.0% (28 of 56)",
		"| 5% | 4.0% at the median", "policy | 10% | 20.0% at the median", "rounds | 10% | 9.1% at the median", "87.5% (28 of 32)",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}
