package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// samples are those of one batch.
type samples = map[worker.Cell]results.Sample

// time lets one worker run at a time. Batches are the outer loop, so that each
// workload meets the machine at moments spread over the whole run.
// A workload whose workers keep dying is given up, and the others go on.
func (r *run) time(ctx context.Context) error {
	turns := 0
	for _, t := range r.tables {
		for batch := range r.Settings.Batches {
			turns += len(t.lacking(batch))
		}
		if r.needsScouting(t) {
			turns += len(t.toTime())
		}
	}
	r.progress.startTiming(turns)

	failures := make([]error, len(r.tables))
	for batch := range r.Settings.Batches {
		for i, t := range r.tables {
			switch {
			case failures[i] != nil:
			case t.workload.UnderLoad():
				failures[i] = r.timeUnderLoad(ctx, t) // all of its batches at once
			default:
				failures[i] = r.timeBatch(ctx, t, batch)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	return cmp.Or(failures...)
}

func (r *run) timeBatch(ctx context.Context, t *table, batch int) error {
	if r.needsScouting(t) {
		if err := r.scout(ctx, t); err != nil {
			return err
		}
	}
	return r.timeGroups(ctx, t, batch, r.groups(t, batch)...)
}

// groups splits what a batch lacks into sets of cells that fit in memory together.
func (r *run) groups(t *table, batch int) [][]worker.Cell {
	if r.Settings.Apart {
		return r.groupsApart(t, batch)
	}
	return t.fit(t.lacking(batch), 0, t.request(worker.TimeTask, r.Settings).Settings.MemoryLimit/4)
}

func (r *run) timeGroups(ctx context.Context, t *table, batch int, groups ...[]worker.Cell) error {
	for _, cells := range groups {
		if err := r.timeGroup(ctx, t, batch, cells); err != nil {
			return err
		}
	}
	return nil
}

// timeGroup times one batch of some cells. If a worker dies, all of them start
// again, so that their samples stay pairable: as they were if the death may be
// chance, and else without the row to blame.
func (r *run) timeGroup(ctx context.Context, t *table, batch int, cells []worker.Cell) error {
	var suspects []string // the row that was running at each death that may be chance
	for {
		cells = slices.DeleteFunc(slices.Clone(cells), func(c worker.Cell) bool { return !t.verdicts[c.Row].Status.Timed() })
		if len(cells) == 0 {
			return nil
		}
		err := r.timeOnce(ctx, t, batch, cells)
		died, ok := errors.AsType[*deathError](err)
		if !ok {
			return err
		}
		outside := died.cell == worker.Reference
		if died.mayBeChance() || outside && !died.outOfMemory {
			suspects = append(suspects, died.cell.Row)
			if waitToRetry(ctx, len(suspects)) {
				continue
			}
		}
		// A library can end the process while none of its cells runs, and the cell
		// that crosses the memory limit need not be the one that filled the memory.
		anyCell := !r.Settings.Apart && !t.workload.UnderLoad() && (died.outOfMemory || outside && !died.mayBeChance())
		switch {
		case anyCell && len(cells) > 1:
			return r.timeGroups(ctx, t, batch, cells[:len(cells)/2], cells[len(cells)/2:])
		case anyCell:
			died.cell = cells[0]
		case outside || died.mayBeChance() && len(slices.Compact(suspects)) > 1:
			return fmt.Errorf("the worker for %s died %d times outside any serializer: %w", t.workload.Label(), mostTries, err)
		}
		t.condemn(died.cell, died.status, died.cause)
		suspects = nil
	}
}

func (r *run) timeOnce(ctx context.Context, t *table, batch int, cells []worker.Cell) error {
	if t.workload.UnderLoad() {
		return r.loadOnce(ctx, t, cells)
	}
	request := t.request(worker.TimeTask, r.Settings)
	request.Batch, request.Cells, request.Times = batch, cells, r.timesOf(t, cells)
	measure := r.timeTogether
	if r.Settings.Apart {
		measure = r.timeApart
	}
	sums, err := measure(ctx, t, request)
	switch {
	case err == nil:
		r.progress.timed(len(cells))
		r.Journal.add(t.record(sums), r.file)
	case ctx.Err() != nil && t.samples[worker.Reference] == nil:
		// Part of a batch is better than nothing. Lacking the reference, it is not taken for a whole one.
		delete(sums, worker.Reference)
		t.record(sums)
	}
	return err
}

// timeTogether times the request's cells in one process. Whatever the error, it returns what was timed.
func (r *run) timeTogether(ctx context.Context, t *table, request worker.Request) (samples, error) {
	announced := worker.Reference
	var turns []slice
	gc := worker.Collections{Crowding: 1}
	request.Dictionaries = t.dictionaries(request.Cells)
	err := r.follow(ctx, request, func(event worker.Event) {
		switch {
		case event.Collections != nil:
			gc = *event.Collections
		case event.Cell == nil:
		case event.Slice != nil:
			turns = append(turns, slice{Slice: *event.Slice, cell: *event.Cell})
		case event.Failure != "":
			t.condemn(*event.Cell, results.Failed, failure(event))
		default:
			announced = *event.Cell
			r.progress.timing(event.Progress * float64(len(request.Cells)))
		}
	})
	return estimate(turns, r.Settings.Slice, gc, t.workload.Waits()), during(announced, err)
}
