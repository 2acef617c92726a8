package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/worker"
)

// time runs one worker at a time. Batches are the outer loop, so that each
// workload meets the machine at moments spread over the whole run.
func (r *run) time(ctx context.Context) error {
	perBatch := 0
	for _, t := range r.tables {
		perBatch += len(t.toTime(r.Rows))
	}
	r.progress.startTiming(perBatch * r.Settings.Batches)

	for batch := range r.Settings.Batches {
		for _, t := range r.tables {
			for _, cells := range t.fit(t.toTime(r.Rows), r.Settings.MemoryLimit/4) {
				if err := r.timeTogether(ctx, t, batch, cells); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// fit splits cells into groups whose encoded inputs take at most limit bytes.
// It is one group unless the values are very large.
func (t *table) fit(cells []worker.Cell, limit int64) [][]worker.Cell {
	var groups [][]worker.Cell
	var used int64
	for _, cell := range cells {
		need := int64(t.verdicts[cell.Row].Size) * int64(t.perBatch)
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
	sums := map[worker.Cell]results.Sample{}
	request := worker.Request{Task: worker.TimeTask, Workload: t.workload.Name, Batch: batch, Cells: cells}
	err := r.call(ctx, request, func(event worker.Event) {
		switch {
		case event.Cell == nil:
		case event.Slice != nil:
			sums[*event.Cell] = add(sums[*event.Cell], *event.Slice)
		case event.Failure != "":
			t.condemn(*event.Cell, results.Failed, event.Failure)
		default:
			announced = *event.Cell
			r.progress.timing(event.Progress * float64(len(cells)))
		}
	})
	// Part of a batch is worth keeping only when there is nothing better.
	if err == nil || ctx.Err() != nil && batch == 0 {
		t.record(sums)
		r.progress.timed(len(cells))
	}
	return announced, err
}

func add(sum, slice results.Sample) results.Sample {
	return results.Sample{
		Batch: slice.Batch, Ops: sum.Ops + slice.Ops, Time: sum.Time + slice.Time, Wall: sum.Wall + slice.Wall, GCs: sum.GCs + slice.GCs,
	}
}

func (t *table) record(sums map[worker.Cell]results.Sample) {
	for cell, sum := range sums {
		samples := t.samples[cell]
		// The reference runs in each process, and a batch may take several.
		if last := len(samples) - 1; last >= 0 && samples[last].Batch == sum.Batch {
			samples[last] = add(samples[last], sum)
		} else {
			t.samples[cell] = append(samples, sum)
		}
	}
	t.workload.Reference = t.samples[worker.Reference]
}
