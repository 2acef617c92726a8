package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// time runs one worker at a time. Batches are the outer loop, so that each
// workload meets the machine at moments spread over the whole run.
func (r *run) time(ctx context.Context) error {
	turns := 0
	for batch := range r.Settings.Batches {
		for _, t := range r.tables {
			turns += len(t.lacking(batch))
		}
	}
	r.progress.startTiming(turns)

	for batch := range r.Settings.Batches {
		for _, t := range r.tables {
			limit := t.request(worker.TimeTask, r.Settings).Settings.MemoryLimit
			for _, cells := range t.fit(t.lacking(batch), limit/4) {
				if err := r.timeTogether(ctx, t, batch, cells); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// lacking returns the cells that have no sample of a batch.
func (t *table) lacking(batch int) []worker.Cell {
	return slices.DeleteFunc(t.toTime(), func(cell worker.Cell) bool { return hasBatch(t.samples[cell], batch) })
}

func hasBatch(samples []results.Sample, batch int) bool {
	return slices.ContainsFunc(samples, func(s results.Sample) bool { return s.Batch == batch })
}

// fit splits cells into groups whose encoded inputs take at most limit bytes.
// It is one group unless the values are very large.
func (t *table) fit(cells []worker.Cell, limit int64) [][]worker.Cell {
	const compressorState = 2 << 20
	var groups [][]worker.Cell
	var used int64
	for _, cell := range cells {
		need := int64(t.verdicts[cell.Row].Size) * int64(t.source.PerBatch)
		if cell.Compressor != "" {
			need = 2*need + compressorState
		}
		if used += need; groups == nil || used > limit {
			groups, used = append(groups, nil), need
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], cell)
	}
	return groups
}

// timeTogether times one batch of cells. If the worker dies, it starts
// again without the row to blame.
func (r *run) timeTogether(ctx context.Context, t *table, batch int, cells []worker.Cell) error {
	cells = slices.DeleteFunc(slices.Clone(cells), func(c worker.Cell) bool { return !t.verdicts[c.Row].Status.Timed() })
	if len(cells) == 0 {
		return nil
	}
	announced, err := r.timeOnce(ctx, t, batch, cells)
	died, ok := errors.AsType[*deathError](err)
	switch {
	case !ok:
		return err
	case died.outOfMemory && len(cells) > 1:
		// The cell that crossed the limit need not be the one that filled the memory.
		half := len(cells) / 2
		return errors.Join(r.timeTogether(ctx, t, batch, cells[:half]), r.timeTogether(ctx, t, batch, cells[half:]))
	case len(cells) == 1:
		announced = cells[0]
	case announced == worker.Reference:
		return fmt.Errorf("the worker for %s died outside any serializer: %w", t.workload.Name, err)
	}
	t.condemn(announced, died.status, died.cause)
	return r.timeTogether(ctx, t, batch, cells)
}

// timeOnce returns the cell that the worker announced last.
func (r *run) timeOnce(ctx context.Context, t *table, batch int, cells []worker.Cell) (worker.Cell, error) {
	announced := worker.Reference
	var turns []slice
	gc := worker.Collections{Crowding: 1}
	request := t.request(worker.TimeTask, r.Settings)
	request.Batch, request.Cells, request.Dictionaries = batch, cells, t.dictionaries(cells)
	err := r.call(ctx, request, func(event worker.Event) {
		switch {
		case event.Collections != nil:
			gc = *event.Collections
		case event.Cell == nil:
		case event.Slice != nil:
			turns = append(turns, slice{Slice: *event.Slice, cell: *event.Cell})
		case event.Failure != "":
			t.condemn(*event.Cell, results.Failed, event.Failure)
		default:
			announced = *event.Cell
			r.progress.timing(event.Progress * float64(len(cells)))
		}
	})
	sums := estimate(turns, r.Settings.Slice, gc, request.Link != nil && request.Link.Rate > 0)
	switch {
	case err == nil:
		t.record(sums)
		r.progress.timed(len(cells))
	case ctx.Err() != nil && batch == 0:
		// Part of a batch is better than nothing. Lacking the reference, it is not taken for a whole one.
		delete(sums, worker.Reference)
		delete(t.samples, worker.Reference)
		t.record(sums)
	}
	return announced, err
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

func (t *table) record(sums map[worker.Cell]results.Sample) {
	for cell, sum := range sums {
		samples := t.samples[cell]
		// The reference runs in each process, and a batch may take several.
		if i := slices.IndexFunc(samples, func(s results.Sample) bool { return s.Batch == sum.Batch }); i >= 0 {
			samples[i] = samples[i].Plus(sum)
		} else {
			t.samples[cell] = append(samples, sum)
		}
	}
	t.workload.Reference = t.samples[worker.Reference]
}
