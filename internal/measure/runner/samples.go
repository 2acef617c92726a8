package runner

import (
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

func batchIndex(samples []results.Sample, batch int) int {
	return slices.IndexFunc(samples, func(s results.Sample) bool { return s.Batch == batch })
}

// lacking returns the cells that have no sample of a batch.
func (t *table) lacking(batch int) []worker.Cell {
	return slices.DeleteFunc(t.toTime(), func(cell worker.Cell) bool { return batchIndex(t.samples[cell], batch) >= 0 })
}

// fit splits cells into groups that take at most limit bytes: their encoded inputs, and overhead for each.
func (t *table) fit(cells []worker.Cell, overhead, limit int64) [][]worker.Cell {
	const compressorState = 2 << 20
	var groups [][]worker.Cell
	var used int64
	for _, cell := range cells {
		need := int64(t.verdicts[cell.Row].Size) * int64(t.source.PerBatch)
		if cell.Compressor != "" {
			need = 2*need + compressorState
		}
		need += overhead
		used += need
		if groups == nil || used > limit {
			groups, used = append(groups, nil), need
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], cell)
	}
	return groups
}

func (t *table) dictionaries(cells []worker.Cell) map[string]map[string]worker.Dictionaries {
	byRow := map[string]map[string]worker.Dictionaries{}
	for _, cell := range cells {
		if byRow[cell.Row] == nil {
			byRow[cell.Row] = map[string]worker.Dictionaries{}
		}
		byRow[cell.Row][cell.Compressor] = t.verdicts[cell.Row].Compressed[cell.Compressor].Dictionaries
	}
	return byRow
}

// record keeps one group's samples, and returns them as entries for the journal.
func (t *table) record(sums samples) (entries []entry) {
	for cell, sum := range sums {
		if cell != worker.Reference && !t.verdicts[cell.Row].Status.Timed() {
			continue // it failed part way, and a resumed run must not take the batch for done
		}
		// The reference runs with each group, and a batch may have several.
		if i := batchIndex(t.samples[cell], sum.Batch); i >= 0 {
			sum = t.samples[cell][i].Plus(sum)
		}
		t.set(cell, sum)
		entries = append(entries, entry{Workload: t.workload.Label(), Cell: cell, Sample: sum})
	}
	return entries
}

// set gives a cell its sample of one batch.
func (t *table) set(cell worker.Cell, s results.Sample) {
	if i := batchIndex(t.samples[cell], s.Batch); i >= 0 {
		t.samples[cell][i] = s
	} else {
		t.samples[cell] = append(t.samples[cell], s)
	}
}
