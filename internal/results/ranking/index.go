package ranking

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// An Index is a results file with its cells in tables.
type Index struct {
	*results.File
	Tables []Table // one for each of the file's Workloads
}

// A Table is the cells of one workload under one set of conditions. They took turns, and so can be compared.
type Table struct {
	results.Workload
	Cells []results.Cell

	places map[place]int
}

type place struct {
	row string
	op  results.Op
}

// NewIndex indexes the cells of a file's workloads.
func NewIndex(f *results.File) *Index {
	x := &Index{File: f}
	for _, w := range f.Workloads {
		t := Table{Workload: w, places: map[place]int{}}
		for _, c := range f.Cells {
			if w.Holds(c) {
				t.places[place{c.Row, c.Op}] = len(t.Cells)
				t.Cells = append(t.Cells, c)
			}
		}
		x.Tables = append(x.Tables, t)
	}
	return x
}

// Find returns the table with a label, or else an empty one.
func (x *Index) Find(label string) Table {
	if i := slices.IndexFunc(x.Tables, func(t Table) bool { return t.Label() == label }); i >= 0 {
		return x.Tables[i]
	}
	return Table{}
}

// Jobs returns the jobs of the file's rows, those closest to the base job first.
func (x *Index) Jobs() []string {
	var jobs []string
	for _, r := range x.Rows {
		jobs = append(jobs, results.Job(r.Name))
	}
	slices.SortFunc(jobs, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	return slices.Compact(jobs)
}

// HeaviestLoad returns the load with the most goroutines, which stands for a run under several. It is zero for a quiet run.
func (x *Index) HeaviestLoad() (heaviest results.Load) {
	for _, t := range x.Tables {
		if t.Load.Goroutines > heaviest.Goroutines {
			heaviest = t.Load
		}
	}
	return heaviest
}

// BaselineIn returns the baseline's sibling in a job, since two jobs are never ranked together.
func (x *Index) BaselineIn(job string) string {
	base := results.Without(x.Baseline(), results.JobModes...)
	if job == "" {
		return base
	}
	return results.With(base, strings.Split(job, "+")...)
}

// Select asks which of a job's rows has the fastest round trip on some tables.
func (x *Index) Select(job string, tables ...Table) Selection {
	s := Selection{Tables: tables, Work: Trip, Baseline: x.BaselineIn(job)}
	for _, r := range x.Rows {
		if results.Job(r.Name) == job {
			s.Rows = append(s.Rows, r.Name)
		}
	}
	return s
}

// Cell returns the zero Cell if there is none.
func (t Table) Cell(row string, op results.Op) results.Cell {
	if i, ok := t.places[place{row, op}]; ok {
		return t.Cells[i]
	}
	return results.Cell{}
}

// Compat returns how a row stands to the baseline. It is zero in a file from a release that did not check.
func (t Table) Compat(row string) results.Compatibility { return t.Cell(row, results.Decode).Compat }

// Lossy reports whether a row changed the representation of some value.
func (t Table) Lossy(row string) bool {
	return slices.ContainsFunc(Ops, func(op results.Op) bool { return t.Cell(row, op).Status == results.Lossy })
}

// Ops are those that a cell can have.
var Ops = []results.Op{results.Encode, results.Decode, results.Peek}

// Work says how often each op is done.
type Work map[results.Op]float64

// Trip is one encode and one decode.
var Trip = Work{results.Encode: 1, results.Decode: 1}

// Once is one op alone.
func Once(op results.Op) Work { return Work{op: 1} }

// Crossings counts the times that a message crosses a link: once for each op, as with a cache or a queue.
func (w Work) Crossings() float64 { return w[results.Encode] + w[results.Decode] + w[results.Peek] }

// Cost returns a metric of some work by a row. A sum needs all its parts, since a partial one would flatter the row.
func (t Table) Cost(row string, work Work, m results.Metric) Figure {
	var total Figure
	first := true
	for _, op := range Ops {
		times, done := work[op]
		if !done {
			continue
		}
		switch part := Read(m, t.Cell(row, op)); {
		case m.Rate && (!part.Measured() || !first && !total.Measured()):
			total = Figure{}
		case m.Rate && first:
			total = amount(part.Mean / times)
		case m.Rate:
			total = amount(1 / (1/total.Mean + times/part.Mean))
		case m.Adds && first:
			total = part.scaled(times, 0)
		case m.Adds:
			total = total.Plus(part.scaled(times, 0))
		case part.Measured() && (!total.Measured() || m.Compare(part.Mean, total.Mean) > 0):
			total = part
		}
		first = false
	}
	return total
}
