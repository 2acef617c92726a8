package worker

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A batch times a set of cells in turns, in one process.
type batch struct {
	Request
	send   func(Event)
	now    clock
	byWall bool       // whether now is the wall clock
	pauses func() int // of the process, so far
}

// newBatch cuts the subject down to the batch's share of the values.
func (s *subject) newBatch(request Request, send func(Event), pauses func() int) *batch {
	s.data, s.view = s.data.shareOf(request.Batch, s.settings.Batches), s.view.shareOf(request.Batch, s.settings.Batches)
	b := &batch{Request: request, send: send, now: preciseWallClock, byWall: true, pauses: pauses}
	if name, now := chooseClock(); s.link == nil && name == cpuClockName {
		b.now, b.byWall = now, false
	}
	return b
}

func (b *batch) timeBatch(s *subject) {
	alone, cost := collectionCost(b.now)
	cells := b.prepare(s)
	gc := newCollector(s.settings.GC, s.collectionInterval())
	b.time(slices.Clone(cells), gc)

	// Only now have the libraries filled their caches.
	b.send(Event{Cell: &Reference})
	crowded, _ := collectionCost(b.now)
	if gc.on {
		b.send(Event{Collections: &Collections{Interval: gc.interval, Alone: cost, Crowding: max(1, crowded/alone)}})
	}
	runtime.KeepAlive(cells)
	runtime.KeepAlive(gc)
}

// attempt announces a cell, so that the parent knows whom to blame should the
// process die, and reports it if the work fails.
func (b *batch) attempt(cell *timed, progress float64, work func() error) {
	if cell.failed {
		return
	}
	b.send(Event{Cell: &cell.Cell, Progress: progress})
	if err := contain(work); err != nil {
		cell.failed = true
		b.send(Event{Cell: &cell.Cell, Failure: Brief(err.Error())})
	}
}

func (b *batch) prepare(s *subject) []*timed {
	cells := []*timed{{Cell: Reference, run: placedReference(), Pace: Pace{Values: 1}}}
	bindings := map[string]*binding{}
	for _, c := range b.Cells {
		cell := &timed{Cell: c, Pace: Pace{Values: len(s.data.values)}}
		cells = append(cells, cell)
		b.attempt(cell, 0, func() (err error) {
			if bindings[c.Row] == nil {
				if bindings[c.Row], err = s.bind(c.Row); err != nil {
					return err
				}
			}
			cell.run, err = b.loopFor(s, bindings[c.Row], c)
			return err
		})
	}
	b.send(Event{Cell: &Reference})
	return cells
}

func (b *batch) loopFor(s *subject, bound *binding, c Cell) (loop, error) {
	if c.Op == results.Encode && c.Compressor == "" {
		return bound.loop(c.Op, nil), nil
	}
	messages, err := bound.encodeAll()
	if err != nil {
		return nil, err
	}
	if c.Compressor == "" {
		return bound.loop(c.Op, messages), nil
	}
	compressor, err := s.suite.compressor(c.Compressor)
	if err != nil {
		return nil, err
	}
	p, err := compressor.apply(bound.data, messages, b.Dictionaries[c.Row][c.Compressor])
	if err != nil {
		return nil, err
	}
	return p.loop(c.Op), nil
}

func (b *batch) time(cells []*timed, gc *collector) {
	settings := b.Settings
	slice := min(settings.Slice, settings.Time/time.Duration(settings.Batches))
	for _, cell := range cells {
		cell.budget = b.timeOf(cell.Cell) / time.Duration(settings.Batches)
		b.attempt(cell, 0, func() error { return b.calibrate(cell, slice, gc) })
		gc.betweenSlices()
	}
	cells = slices.DeleteFunc(cells, func(cell *timed) bool { return cell.failed })

	random := rand.New(rand.NewPCG(settings.Seed, uint64(b.Batch)))
	for _, t := range schedule(cells, slice, gc.interval, random) {
		b.attempt(t.cell, t.position, func() error {
			measured, err := b.take(t, slice, gc)
			if err == nil {
				b.send(Event{Cell: &t.cell.Cell, Slice: measured})
			}
			return err
		})
		gc.betweenSlices()
	}
}

// timeOf returns a cell's measuring time in all batches together.
func (b *batch) timeOf(cell Cell) time.Duration {
	if i := slices.Index(b.Cells, cell); i >= 0 && b.Times != nil {
		return b.Times[i]
	}
	return b.Settings.Time
}

func (b *batch) calibrate(cell *timed, slice time.Duration, gc *collector) error {
	try := func(ops int) (*Slice, error) { return b.measure(turn{cell: cell, ops: ops}, gc) }
	return cell.calibrate(try, slice, gc.interval)
}

// take warms a turn up and times it. An op that outlasts a slice gets no warm-up
// unless it shows the need: then the first try serves as one.
func (b *batch) take(t turn, slice time.Duration, gc *collector) (*Slice, error) {
	if err := t.warmUp(slice); err != nil {
		return nil, err
	}
	if t.cell.bytes >= LargeValue {
		gc.finish() // such a cell keeps its raw time, and must not pay for a collection that its warm-up set off
	}
	measured, err := b.measure(t, gc)
	if err == nil && t.cell.outlasts(slice) && t.refilledPools(measured.Allocated) {
		return b.measure(t, gc)
	}
	return measured, err
}

// measure times a turn, and again if the wall clock ran on through a pause of the process.
func (b *batch) measure(t turn, gc *collector) (*Slice, error) {
	const mostTries = 8 // an op that cannot be preempted may pass for a pause every time
	if !b.byWall {
		return b.measureOnce(t, gc)
	}
	for try := 1; ; try++ {
		before := b.pauses()
		measured, err := b.measureOnce(t, gc)
		if err != nil || b.pauses() == before || try == mostTries {
			return measured, err
		}
		b.send(Event{Cell: &t.cell.Cell, Progress: t.position})
	}
}

func (b *batch) measureOnce(t turn, gc *collector) (*Slice, error) {
	cyclesBefore, allocatedBefore := collections(), allocatedBytes()
	wallStart, start := preciseWallClock(), b.now()
	err := t.cell.run(t.start, t.ops)
	end, wallEnd := b.now(), preciseWallClock()
	if err != nil {
		return nil, err
	}

	cycles, allocated := collections(), allocatedBytes()-allocatedBefore
	gc.finish()
	finishedEnd, finishedWallEnd := b.now(), preciseWallClock()
	if finished := collections(); finished > cycles {
		cycles, end, wallEnd = finished, finishedEnd, finishedWallEnd
	}
	return &Slice{
		Sample:    results.Sample{Batch: b.Batch, Ops: int64(t.ops), Raw: end - start, Wall: wallEnd - wallStart, GCs: int(cycles - cyclesBefore)},
		Allocated: allocated,
	}, nil
}
