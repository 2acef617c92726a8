package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A figure is a row on a workload. Its times are the same in every batch.
type figure struct {
	workload, row  string
	encode, decode time.Duration
	size           float64
	status         results.Status
}

func fixture(figures ...figure) *run {
	f := &results.File{Format: results.Format, Version: results.Version}
	for _, g := range figures {
		w := results.Workload{Peek: "ID"}
		w.Name, w.Link.Name, _ = strings.Cut(g.workload, "@")
		if !slices.ContainsFunc(f.Workloads, func(other results.Workload) bool { return other.Label() == g.workload }) {
			f.Workloads = append(f.Workloads, w)
		}
		if !slices.ContainsFunc(f.Rows, func(r results.Row) bool { return r.Name == g.row }) {
			parts := strings.Split(g.row, "+")
			f.Rows = append(f.Rows, results.Row{Name: g.row, Serializer: parts[0], Modes: parts[1:]})
		}
		for i, each := range []time.Duration{g.encode, g.decode} {
			c := results.Cell{Workload: w.Name, Conditions: w.Conditions, Row: g.row, Op: bothOps[i], Status: g.status, Size: g.size}
			for batch := 0; batch < 6 && g.status.Timed(); batch++ {
				c.Samples = append(c.Samples, results.Sample{Batch: batch, Ops: 1, Time: each})
			}
			f.Cells = append(f.Cells, c)
		}
	}
	return index(f, "fixture.json")
}

const (
	ok       = results.OK
	mebibyte = 1 << 20
)

// twoWorkloads has round trips whose geometric means are: json 800, fast 200,
// near 202, fast+native 150, fast+unsafe 100, near+native 202.
func twoWorkloads(t *testing.T, more ...figure) *site {
	t.Helper()
	s, err := newSite(fixture(append([]figure{
		{"a", "json", 100, 300, 50, ok}, {"b", "json", 600, 1000, 200, ok},
		{"a", "fast", 40, 60, 10, ok}, {"b", "fast", 100, 300, 40, ok},
		{"a", "near", 41, 60, 10, ok}, {"b", "near", 104, 300, 90, results.Lossy},
		{"a", "partial", 20, 30, 20, ok}, {"b", "partial", 0, 0, 0, results.Wrong},
		{"a", "fast+native", 25, 50, 10, ok}, {"b", "fast+native", 100, 200, 40, ok},
		{"a", "near+native", 41, 60, 10, ok}, {"b", "near+native", 104, 300, 90, ok},
		{"a", "fast+unsafe", 40, 10, 10, ok}, {"b", "fast+unsafe", 100, 100, 40, ok},
		{"a", results.FloorNoop, 1, 1, 0, results.Floor}, {"b", results.FloorNoop, 1, 1, 0, results.Floor},
	}, more...)...), fixture())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// expect returns a check that a section holds some pieces of text, in their order.
func expect(t *testing.T, pieces ...string) func(string, error) {
	t.Helper()
	return func(text string, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		rest := text
		for _, piece := range pieces {
			var found bool
			if _, rest, found = strings.Cut(rest, piece); !found {
				t.Fatalf("%q is missing or out of order in:\n%s", piece, text)
			}
		}
	}
}

func expectError(t *testing.T, err error, piece string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), piece) {
		t.Errorf("got the error %v, want one with %q", err, piece)
	}
}
