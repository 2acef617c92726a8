package compare

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A table is one workload in the two runs.
type table struct {
	before, after *results.Workload // nil if that run lacks it
	cells         []*Cell
	judged        []*Cell // those that the options cover
}

func (t *table) workload() results.Workload {
	if t.after != nil {
		return *t.after
	}
	return *t.before
}

// pairUp goes in the order of the new run, and then adds what only the old one has.
func pairUp(before, after *results.File) []*table {
	var tables []*table
	for _, w := range slices.Concat(after.Workloads, before.Workloads) {
		if !slices.ContainsFunc(tables, func(t *table) bool { return t.workload().Label() == w.Label() }) {
			tables = append(tables, &table{before: find(before, w.Label()), after: find(after, w.Label()), cells: pairCells(before, after, w.Label())})
		}
	}
	return tables
}

func find(f *results.File, workload string) *results.Workload {
	if i := slices.IndexFunc(f.Workloads, func(w results.Workload) bool { return w.Label() == workload }); i >= 0 {
		return &f.Workloads[i]
	}
	return nil
}

func pairCells(before, after *results.File, workload string) []*Cell {
	var order []cellKey
	pairs := map[cellKey]*[2]results.Cell{}
	for side, f := range []*results.File{after, before} {
		for _, c := range f.Cells {
			if c.Label() != workload {
				continue
			}
			key := cellKey{c.Row, c.Op}
			if pairs[key] == nil {
				order, pairs[key] = append(order, key), new([2]results.Cell)
			}
			pairs[key][side] = c
		}
	}
	var cells []*Cell
	for _, key := range order {
		now, then := pairs[key][0], pairs[key][1]
		// A row that was not verified has no peek, and its decode says so already.
		if decode := pairs[cellKey{key.row, results.Decode}]; key.op == results.Peek && decode != nil &&
			(lacksPeek(now, decode[0]) || lacksPeek(then, decode[1])) {
			continue
		}
		cells = append(cells, &Cell{
			Workload: workload, Row: key.row, Op: key.op, Old: sideOf(then), New: sideOf(now),
			change: changeOf(then.Samples, now.Samples),
		})
	}
	return cells
}

func lacksPeek(peek, decode results.Cell) bool {
	return peek.Status == "" && decode.Status != "" && !decode.Status.Timed()
}
