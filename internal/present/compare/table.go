package compare

import (
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A table is one workload in the two runs.
type table struct {
	results.Workload
	before, after ranking.Table // without a name if that run lacks it
	cells         []*Cell
	judged        []*Cell // those that the options cover
	gauge         *gauge  // nil if its times cannot be judged
}

func (t *table) inBoth() bool { return t.before.Name == t.after.Name }

// pairUp goes in the order of the new run, and then adds what only the old one has.
func (c *Comparison) pairUp(before, after *ranking.Index) []*table {
	var tables []*table
	for _, w := range slices.Concat(after.Workloads, before.Workloads) {
		if !slices.ContainsFunc(tables, func(t *table) bool { return t.Label() == w.Label() }) {
			t := &table{Workload: w, before: before.Find(w.Label()), after: after.Find(w.Label())}
			t.pairCells(c.metrics)
			tables = append(tables, t)
		}
	}
	return tables
}

func (t *table) pairCells(metrics []results.Metric) {
	var keys []cellKey
	for _, c := range slices.Concat(t.after.Cells, t.before.Cells) {
		keys = append(keys, cellKey{c.Row, c.Op})
	}
	for _, key := range document.Distinct(keys) {
		// A row that was not verified has no peek, and its decode says so already.
		if key.op == results.Peek && (lacksPeek(t.before, key.row) || lacksPeek(t.after, key.row)) {
			continue
		}
		then, now := t.before.Cell(key.row, key.op), t.after.Cell(key.row, key.op)
		t.cells = append(t.cells, &Cell{
			Workload: t.Label(), Row: key.row, Op: key.op, Old: sideOf(then, metrics), New: sideOf(now, metrics),
			change: changeOf(then.Samples, now.Samples),
		})
	}
}

func lacksPeek(t ranking.Table, row string) bool {
	decode := t.Cell(row, results.Decode).Status
	return t.Cell(row, results.Peek).Status == "" && decode != "" && !decode.Timed()
}
