package report

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// lossyMark follows the name of a row that changed a value's representation.
const lossyMark = "~"

// measured is what a file holds for one workload.
type measured struct {
	results.Workload
	baseline    string // as asked for, or ""
	compressors []string
	cells       []results.Cell
	ranked      map[results.Op][]ranking.Entry
	entries     map[results.Op]map[string]ranking.Entry
}

func measure(f *results.File, w results.Workload) measured {
	m := measured{Workload: w, ranked: map[results.Op][]ranking.Entry{}, entries: map[results.Op]map[string]ranking.Entry{}}
	m.baseline, m.compressors = f.Settings.Baseline, f.Settings.Compress
	for _, c := range f.Cells {
		if c.Label() == w.Label() {
			m.cells = append(m.cells, c)
		}
	}
	for _, op := range []results.Op{results.Encode, results.Decode, results.Peek, ranking.RoundTrip} {
		m.ranked[op] = ranking.Rank(f, w.Label(), op)
		m.entries[op] = ranking.ByRow(m.ranked[op])
	}
	return m
}

// cell returns the zero Cell if there is none.
func (m measured) cell(row string, op results.Op) results.Cell {
	for _, c := range m.cells {
		if c.Row == row && c.Op == op {
			return c
		}
	}
	return results.Cell{}
}

// rivals returns the ranked rows of one job, fastest first.
func (m measured) rivals(op results.Op, job string) []ranking.Entry {
	return slices.DeleteFunc(slices.Clone(m.ranked[op]), func(e ranking.Entry) bool {
		return e.Tier == 0 || results.Job(e.Row) != job
	})
}

func (m measured) size(row string) float64 {
	return max(m.cell(row, results.Encode).Size, m.cell(row, results.Decode).Size)
}

func (m measured) lossy(row string) bool {
	return slices.ContainsFunc(m.cells, func(c results.Cell) bool { return c.Row == row && c.Status == results.Lossy })
}

func marked(row string, lossy bool) string {
	if lossy {
		return row + lossyMark
	}
	return row
}

func (m measured) label(row string) string { return marked(row, m.lossy(row)) }

// allocated returns what one op of a cell allocates, if that was counted.
func allocated(c results.Cell) (bytes, allocs float64, counted bool) {
	bytes, allocs = c.Memory.PerOp()
	return bytes, allocs, c.Memory.Ops > 0
}
