package runner

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/worker"
)

// A table gathers what is known of one workload's cells.
type table struct {
	workload results.Workload
	perBatch int
	verdicts map[string]worker.Verdict // by row
	samples  map[worker.Cell][]results.Sample
}

func newTable(description *worker.Description) *table {
	return &table{
		workload: description.Workload,
		perBatch: description.PerBatch,
		verdicts: map[string]worker.Verdict{},
		samples:  map[worker.Cell][]results.Sample{},
	}
}

// source returns the cell that is timed for a row's op: reusing the output
// buffer makes no difference to a decode.
func source(row string, op results.Op) worker.Cell {
	if op == results.Decode {
		row = results.Without(row, results.ModeReuse)
	}
	return worker.Cell{Row: row, Op: op}
}

func (t *table) ops(row string) []results.Op {
	ops := []results.Op{results.Encode, results.Decode}
	if _, ok := t.verdicts[row].Memory[results.Peek]; ok {
		ops = append(ops, results.Peek)
	}
	return ops
}

// toTime returns the cells that are verified and have not failed since.
func (t *table) toTime(rows []results.Row) []worker.Cell {
	var cells []worker.Cell
	for _, row := range rows {
		for _, op := range t.ops(row.Name) {
			cell := source(row.Name, op)
			_, doesOp := t.verdicts[cell.Row].Memory[op]
			if doesOp && t.verdicts[row.Name].Status.Timed() && !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// condemn withdraws a row that went wrong after it was verified.
func (t *table) condemn(cell worker.Cell, status results.Status, cause string) {
	t.verdicts[cell.Row] = worker.Verdict{Status: status, Note: "while timing " + string(cell.Op) + ": " + cause}
}

func (t *table) cells(rows []results.Row) []results.Cell {
	var cells []results.Cell
	for _, row := range rows {
		for _, op := range t.ops(row.Name) {
			cells = append(cells, t.cell(row.Name, op))
		}
	}
	return cells
}

func (t *table) cell(row string, op results.Op) results.Cell {
	from := source(row, op)
	verdict, verified := t.verdicts[row]
	if verdict.Status.Timed() {
		verdict, verified = t.verdicts[from.Row]
	}
	cell := results.Cell{Workload: t.workload.Name, Row: row, Op: op, Status: verdict.Status, Note: verdict.Note}
	memory, doesOp := verdict.Memory[op]
	switch {
	case verified && !verdict.Status.Timed():
	case verified && !doesOp:
		cell.Status, cell.Note = results.Unsupported, "the library only reads"
	case len(t.samples[from]) == 0:
		cell.Status, cell.Note = results.Skipped, "the run was interrupted before this was timed; run it again"
	default:
		cell.Size, cell.Memory, cell.Samples = verdict.Size, memory, t.samples[from]
	}
	return cell
}
