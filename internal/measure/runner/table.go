package runner

import (
	"maps"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A table gathers what is known of one workload's cells, on one link or in memory.
type table struct {
	source   *worker.Description
	workload results.Workload
	rows     []results.Row
	verdicts map[string]worker.Verdict        // by row
	compat   map[string]results.Compatibility // by row
	samples  map[worker.Cell][]results.Sample
	values   map[worker.Cell]map[string]float64 // that timing under load gave, by metric
	scouted  map[worker.Cell][]results.Sample   // that only choose the leaders
}

func (p Plan) newTables(source *worker.Description) []*table {
	verdicts, compat := map[string]worker.Verdict{}, map[string]results.Compatibility{}
	newTable := func() *table {
		return &table{
			source: source, workload: source.Workload, rows: p.rowsOf(source.Workload.Name), verdicts: verdicts, compat: compat,
			samples: map[worker.Cell][]results.Sample{}, values: map[worker.Cell]map[string]float64{},
		}
	}
	var tables []*table
	for _, load := range p.Settings.Loads() {
		t := newTable()
		t.workload.Load = load
		tables = append(tables, t)
	}
	for _, link := range p.Links {
		t := newTable()
		t.workload.Link, t.workload.Peek = link, ""
		tables = append(tables, t)
	}
	if tables == nil {
		return []*table{newTable()}
	}
	return tables
}

// request adds to the limits what large values and slow links need, so that
// the limits catch only a serializer that has gone astray.
func (t *table) request(task worker.Task, settings results.Settings) worker.Request {
	const (
		small       = 16 << 20
		copies      = 40      // verifying holds several of a value and of its encodings
		slowestRate = 1 << 20 // bytes per second
	)
	seconds := 0.0
	if heap := t.source.Heap; heap > small {
		settings.MemoryLimit += copies * heap
		seconds += float64(heap) / slowestRate
	}
	if t.workload.Waits() && task == worker.TimeTask {
		largest := float64(64 << 10)
		for _, verdict := range t.verdicts {
			largest = max(largest, verdict.Size)
		}
		seconds += 3 * largest / t.workload.Link.Rate
	}
	settings.Timeout += time.Duration(seconds) * time.Second
	request := worker.Request{Task: task, Workload: t.workload.Name, Settings: settings}
	if t.workload.OnLink() {
		request.Link = new(t.workload.Link)
	}
	return request
}

// source returns the cell that is timed for a row's op.
func source(row string, op results.Op) worker.Cell {
	return worker.Cell{Row: results.TimedAs(row, op), Op: op}
}

func (t *table) ops(row string) []results.Op {
	ops := []results.Op{results.Encode, results.Decode}
	if _, ok := t.verdicts[row].Memory[results.Peek]; ok {
		ops = append(ops, results.Peek)
	}
	return ops
}

// toTime returns the cells that are verified and have not failed since.
func (t *table) toTime() []worker.Cell {
	var cells []worker.Cell
	add := func(cell worker.Cell) {
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	for _, row := range t.rows {
		for _, op := range t.ops(row.Name) {
			cell := source(row.Name, op)
			if _, doesOp := t.verdicts[cell.Row].Memory[op]; !doesOp || !t.verdicts[row.Name].Status.Timed() {
				continue
			}
			add(cell)
			for _, cell := range t.compressions(row.Name, op) {
				add(cell)
			}
		}
	}
	return cells
}

// compressions returns the cells that time each compressor on a row's messages.
func (t *table) compressions(row string, op results.Op) (cells []worker.Cell) {
	row = results.Without(row, results.ModeReuse)
	for _, name := range slices.Sorted(maps.Keys(t.verdicts[row].Compressed)) {
		if op != results.Peek {
			cells = append(cells, worker.Cell{Row: row, Op: op, Compressor: name})
		}
	}
	return cells
}

// condemn withdraws a row that went wrong after it was verified.
func (t *table) condemn(cell worker.Cell, status results.Status, cause results.Phrase) {
	if t.source.Public {
		cause = cause.Public()
	}
	t.verdicts[cell.Row] = worker.Fault(status, results.Phrasef("while timing %s: %s", cell.Op, cause))
}

func (t *table) cells() []results.Cell {
	var cells []results.Cell
	for _, row := range t.rows {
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
	cell := results.Cell{Workload: t.workload.Name, Conditions: t.workload.Conditions, Row: row, Op: op, Status: verdict.Status}
	for _, remark := range verdict.Remarks {
		cell.Remarks = append(cell.Remarks, results.Remark(remark))
	}
	cell.Note = results.NoteOf(cell.Remarks)
	cell.Compat = t.standing(row)
	if op != results.Decode {
		cell.Compat.Remarks = slices.DeleteFunc(slices.Clone(cell.Compat.Remarks), func(r results.Remark) bool { return r.Kind == results.Accepts })
	}
	memory, doesOp := verdict.Memory[op]
	switch {
	case verified && !verdict.Status.Timed():
	case verified && !doesOp:
		cell.Status, cell.Note, cell.Remarks = results.Unsupported, "the library only reads", nil
	case len(t.samples[from]) == 0:
		cell.Status, cell.Note, cell.Remarks = results.Skipped, "the run was interrupted before this was timed; resume the run", nil
	default:
		cell.Size, cell.Memory, cell.Samples = verdict.Size, memory, t.samples[from]
		for metric, amount := range verdict.Values[op] {
			cell.Set(metric, results.Value{Amount: amount})
		}
		for metric, amount := range t.values[from] {
			cell.Set(metric, results.Value{Amount: amount})
		}
		for _, compression := range t.compressions(row, op) {
			if samples := t.samples[compression]; len(samples) > 0 {
				cell.Set(results.CompressionTime(compression.Compressor).Name, results.Value{Samples: samples})
			}
		}
	}
	return cell
}
