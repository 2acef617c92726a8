package runner

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// groupsApart splits the cells among as many live processes as one memory limit
// holds. Cells of one op stay together, and in each batch in other company.
func (r *run) groupsApart(t *table, batch int) [][]worker.Cell {
	const idleWorker = 16 << 20
	cells := t.lacking(batch)
	r.random(batch).Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	slices.SortStableFunc(cells, func(a, b worker.Cell) int {
		return cmp.Or(cmp.Compare(a.Compressor, b.Compressor), cmp.Compare(a.Op, b.Op))
	})
	return t.fit(cells, idleWorker+2*max(r.Settings.Ballast, t.source.Heap), r.Settings.MemoryLimit)
}

func (p Plan) random(batch int) *rand.Rand {
	return rand.New(rand.NewPCG(p.Settings.Seed, uint64(batch)))
}

// timeApart gives each of the request's cells a process of its own, and one to the reference.
func (r *run) timeApart(ctx context.Context, t *table, request worker.Request) (samples, error) {
	var entrants []entrant
	for _, cell := range append([]worker.Cell{worker.Reference}, request.Cells...) {
		entrants = append(entrants, entrant{r.Plan, t.requestFor(cell, request), cell})
	}
	m := match{
		budget: r.Settings.Time / time.Duration(r.Settings.Batches), random: r.random(request.Batch), throttled: t.workload.Waits(),
		progress: func(done float64) { r.progress.timing(done * float64(len(request.Cells))) },
	}
	totals, err := m.play(ctx, entrants)
	if err != nil {
		return nil, err
	}
	sums := samples{}
	for i, e := range entrants {
		sums[e.cell] = totals[i]
	}
	return sums, nil
}

// An entrant is a cell, with the plan and the request that start its process.
type entrant struct {
	plan    Plan
	request worker.Request
	cell    worker.Cell
}

// A match is one batch of turns between processes.
type match struct {
	budget    time.Duration // of each
	random    *rand.Rand
	throttled bool
	progress  func(done float64)
}

// play returns a sample for each entrant. Each step waits for its
// process's answer, so that no two ever work at once.
func (m match) play(ctx context.Context, entrants []entrant) (sums []results.Sample, err error) {
	var players []player
	defer func() {
		for _, p := range players {
			p.stop()
		}
	}()

	var paces []worker.Pace
	for _, e := range entrants {
		p := player{e.plan.start(ctx, e.request), e.cell}
		players = append(players, p)
		ready, err := p.answer()
		if err != nil {
			return nil, err
		}
		paces = append(paces, *ready.Pace)
	}

	turns := worker.Turns(paces, m.budget, m.random)
	for i, turn := range turns {
		if _, err := players[turn.Process].play(turn); err != nil {
			return nil, err
		}
		m.progress(float64(i) / float64(len(turns)))
	}

	for _, p := range players {
		total, err := p.play(worker.Turn{})
		if err != nil {
			return nil, err
		}
		sums = append(sums, withPartCycle(*total.Slice, *total.Collections, m.throttled))
		p.stop() // or it would exit during the next one's last collection
	}
	return sums, nil
}

// requestFor returns the part of a batch's request that is one process's.
func (t *table) requestFor(cell worker.Cell, request worker.Request) worker.Request {
	request.Task, request.Cells = worker.TurnsTask, nil
	if cell != worker.Reference {
		request.Row, request.Cells = cell.Row, []worker.Cell{cell}
		request.Dictionaries = t.dictionaries(request.Cells)
	}
	return request
}

// A player is a process with the one cell that it times.
type player struct {
	process
	cell worker.Cell
}

func (p player) play(turn worker.Turn) (worker.Event, error) {
	p.grant(turn)
	return p.answer()
}

// answer passes over the events that only announce a cell.
func (p player) answer() (worker.Event, error) {
	for {
		event, err := p.next()
		if event.Failure != "" {
			err = &deathError{status: results.Failed, cause: failure(event)}
		}
		if err != nil || event.Cell == nil || event.Slice != nil {
			return event, during(p.cell, err)
		}
	}
}

// withPartCycle adds the collector's last cycle, which the turns began and did not end.
// A process that allocated 40 MiB, and collected twice at intervals of 16, owes half a
// collection. On a throttled link the collector works while the link is waited for.
func withPartCycle(total worker.Slice, gc worker.Collections, throttled bool) results.Sample {
	s := total.Sample
	if owed := min(gc.Interval, total.Allocated-int64(s.GCs)*gc.Interval); owed > 0 && !throttled {
		s.Correction = results.Correction{Owed: owed, GCTime: gc.Alone, GCBytes: gc.Interval}
	}
	s.Time = s.Corrected()
	return s
}
