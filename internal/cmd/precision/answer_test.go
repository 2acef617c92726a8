package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// field gives the yardstick 100 µs, and row i of so many others i µs, times what factor says.
func field(workload string, rows int, factor func(i int, op results.Op) float64) *results.File {
	f := &results.File{Elapsed: 2600 * time.Millisecond, Workloads: []results.Workload{{Name: workload}}}
	for i := range rows + 1 {
		name := fmt.Sprint("r", i)
		if i == 0 {
			name = yardstick
		}
		f.Rows = append(f.Rows, results.Row{Name: name})
		for _, op := range ops {
			ns := 100 * time.Microsecond
			if i > 0 {
				ns = time.Duration(1000 * float64(i) * factor(i, op))
			}
			samples := []results.Sample{{Batch: 0, Ops: 1, Time: ns}, {Batch: 1, Ops: 1, Time: ns}}
			f.Cells = append(f.Cells, results.Cell{Workload: workload, Row: name, Op: op, Status: results.OK, Samples: samples})
		}
	}
	return f
}

func TestAnswerSummary(t *testing.T) {
	off := func(leaders, rest float64) *results.File {
		return field("w", 12, func(i int, _ results.Op) float64 { return 1 + map[bool]float64{true: leaders, false: rest}[i <= 10] })
	}
	oneOff := func(rows int, factor float64) []*results.File {
		return []*results.File{field("w", rows, func(i int, op results.Op) float64 {
			return map[bool]float64{true: factor, false: 1}[i == 2 && op == results.Encode]
		})}
	}
	s := &answerSitting{
		Default: []*results.File{off(-0.01, -0.05), off(0, 0), off(0.01, 0.05)},
		Even:    []*results.File{off(0, 0), off(0, 0)},
		Apart:   slices.Concat(oneOff(10, 0.7), oneOff(10, 0.7), oneOff(10, 1)), Pairs: oneOff(2, 1.25),
		Large: []*results.File{field(largeWorkload, 3, func(i int, _ results.Op) float64 { return []float64{0, 1, 0.51, 1}[i] })},
	}
	got := s.summary()
	for _, want := range []string{
		"| 0.1 s | 0.100 s | 0.100 s |", "| 2% | 1.0% | 0.0% |", "| 4% | 5.0% | 0.0% |", "100.0% (60 of 60)", "33.3% (4 of 12)",
		"11.1% at worst (`r2/w/trip`)", "25.0% at worst (`r2/w/encode`)", "20.0% at worst (`r2/w/encode`)", "30.0% at worst (`r2/w/encode`)", "| 1.5x | 1.02x |",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}
