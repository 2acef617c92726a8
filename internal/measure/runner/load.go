package runner

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// LoadTime is the measuring time of a cell under load, unless one is given. It has to hold some collections.
const LoadTime = time.Second

// limitsAtOnce is how many times the memory limit all the processes of a group may take together.
const limitsAtOnce = 4

// needUnder estimates the memory of one process. The heap grows to twice what is live, and
// what is allocated during a collection counts as live. Each goroutine has values and messages of its own.
func needUnder(load results.Load, settings results.Settings, values int64) int64 {
	const idleWorker = 32 << 20
	return idleWorker + 3*(max(load.LiveHeap, settings.Ballast)+3*values*int64(load.Goroutines))
}

// CheckLoads refuses a load under which two processes would pass the memory bound, on values that take so many bytes.
func CheckLoads(settings results.Settings, values int64) error {
	for _, load := range settings.Loads() {
		if need, bound := 2*needUnder(load, settings, values), limitsAtOnce*settings.MemoryLimit; need > bound {
			return fmt.Errorf("under %s, a row and the baseline need about %s together, and the bound is %s, %d times --memory-limit; "+
				"lower --live-heap or --goroutines, or raise --memory-limit", load, humanize.IBytes(uint64(need)), humanize.IBytes(uint64(bound)), limitsAtOnce)
		}
	}
	return nil
}

// timeUnderLoad gives each cell one process for all its batches, since a live heap is dear to build and to warm.
// The cells of an op run in groups that fit in memory, each with the baseline.
func (r *run) timeUnderLoad(ctx context.Context, t *table) error {
	const mostInGroup = 16
	size := int(min(mostInGroup, limitsAtOnce*r.Settings.MemoryLimit/needUnder(t.workload.Load, r.Settings, t.source.Heap)))
	for _, op := range []results.Op{results.Encode, results.Decode, results.Peek} {
		base := source(r.Settings.BaselineRow(), op)
		cells := slices.DeleteFunc(t.lacking(r.Settings.Batches-1), func(c worker.Cell) bool { return c.Op != op })
		if others := slices.DeleteFunc(slices.Clone(cells), func(c worker.Cell) bool { return c == base }); len(others) > 0 {
			cells = others
		}
		for group := range slices.Chunk(cells, size-1) {
			if slices.Contains(t.toTime(), base) && !slices.Contains(group, base) {
				group = append(group, base)
			}
			if err := r.timeGroup(ctx, t, 0, group); err != nil {
				return err
			}
		}
	}
	return nil
}

// loadOnce times every batch of one group, and keeps all of them or none.
func (r *run) loadOnce(ctx context.Context, t *table, cells []worker.Cell) error {
	request := t.request(worker.LoadTask, r.Settings)
	request.Load, request.Settings.Procs = t.workload.Load, min(t.workload.Load.Goroutines, runtime.NumCPU())
	request.Settings.MemoryLimit += needUnder(t.workload.Load, r.Settings, t.source.Heap)
	request.Settings.Timeout += time.Duration(t.workload.Load.LiveHeap>>24) * time.Second // a collection of it is no hang
	var players []*loaded
	defer func() {
		for _, p := range players {
			p.stop()
		}
	}()
	for _, cell := range cells {
		request.Row, request.Cells = cell.Row, []worker.Cell{cell}
		request.Dictionaries = t.dictionaries(request.Cells)
		p := &loaded{player: player{r.start(ctx, request), cell}, batches: make([][]worker.Stint, r.Settings.Batches)}
		players = append(players, p)
		if _, err := p.answer(); err != nil {
			return err
		}
	}
	var references []samples
	for batch := range r.Settings.Batches {
		if err := r.handOutStints(players, batch); err != nil {
			return err
		}
		reference, err := r.timeReference(ctx, t, batch)
		if err != nil {
			return err
		}
		references = append(references, reference)
	}
	for _, p := range players {
		last, err := p.play(worker.Turn{})
		if err != nil {
			return err
		}
		p.closing = *last.Stint
		p.stop()
	}
	entries := t.recordLoaded(players, r.Settings.BaselineRow())
	for _, reference := range references {
		entries = append(entries, t.record(reference)...)
	}
	r.Journal.add(entries, r.file)
	return nil
}

// timeReference times the fixed loop alone, so that a comparison can tell the machine's drift.
func (r *run) timeReference(ctx context.Context, t *table, batch int) (samples, error) {
	request := t.request(worker.TimeTask, r.Settings)
	request.Batch, request.Settings.Time, request.Settings.Ballast = batch, min(r.Settings.Time, DefaultSettings().Time), 0
	return r.timeTogether(ctx, t, request)
}

// A loaded player is under load.
type loaded struct {
	player
	batches [][]worker.Stint
	closing worker.Stint
	spent   time.Duration
}

// handOutStints gives each turn to the process that has had the least time. One that ran on
// through a collection thus sits some out, but each has a turn in every batch.
func (r *run) handOutStints(players []*loaded, batch int) error {
	order, due := slices.Clone(players), r.Settings.Time*time.Duration(batch+1)/time.Duration(r.Settings.Batches)
	r.random(batch).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for len(order) > 0 {
		p := slices.MinFunc(order, func(a, b *loaded) int { return cmp.Compare(a.spent, b.spent) })
		event, err := p.play(worker.Turn{Ops: 1})
		if err != nil {
			return err
		}
		p.batches[batch], p.spent = append(p.batches[batch], *event.Stint), p.spent+event.Stint.Wall
		order = slices.DeleteFunc(order, func(other *loaded) bool { return other == p && p.spent >= due })
	}
	r.progress.timed(len(players))
	return nil
}
