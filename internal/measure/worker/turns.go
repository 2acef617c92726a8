package worker

import (
	"runtime"
	"time"
)

// TurnLength is what a turn between processes aims for. Whole passes over
// the values make it up to half as long again, or a third shorter.
const TurnLength = 4 * time.Millisecond

// takeTurns times the request's one cell, or the reference if it has none,
// in the turns that next waits for.
func (b *batch) takeTurns(s *subject, next func() Turn) {
	cells := b.prepare(s)
	cell := cells[len(cells)-1]
	gc := newCollector(s.settings.GC, s.collectionInterval())
	b.attempt(cell, 0, func() error {
		if err := b.warmUpAlone(cell, gc); err != nil {
			return err
		}
		total, err := b.charge(cell, gc, next)
		if err == nil {
			b.send(Event{Cell: &cell.Cell, Slice: &total, Collections: b.lastCollection(gc)})
		}
		return err
	})
	runtime.KeepAlive(cell)
	runtime.KeepAlive(gc)
}

// warmUpAlone leaves the heap at the start of a cycle of the collector.
func (b *batch) warmUpAlone(cell *timed, gc *collector) error {
	if err := b.calibrate(cell, TurnLength, gc); err != nil {
		return err
	}
	gc.startCycle()
	defer gc.finish()
	return turn{cell: cell, ops: int(cell.opsPerSlice(TurnLength, 0))}.warmUp(TurnLength)
}

// charge returns the sum of a cell's turns. Its time is all the CPU that the
// process used from here on, what the runtime does between turns included.
// The wall clock runs on through the others' turns, so there only its own count.
func (b *batch) charge(cell *timed, gc *collector, next func() Turn) (total Slice, err error) {
	b.send(Event{Pace: &cell.Pace})
	start := b.now()
	for t := next(); t.Ops > 0; t = next() {
		measured, err := b.measure(turn{cell: cell, start: t.Start, ops: t.Ops}, gc)
		if err != nil {
			return total, err
		}
		total = Slice{total.Plus(measured.Sample), total.Allocated + measured.Allocated}

		before := b.now()
		gc.betweenSlices()
		start += b.now() - before // with --gc off, collections are off the clock
		b.send(Event{})
	}
	if !b.byWall {
		total.Raw = b.now() - start
	}
	return total, nil
}

// lastCollection times the collection that the cycle under way would end with.
func (b *batch) lastCollection(gc *collector) *Collections {
	if !gc.on {
		return &Collections{}
	}
	collect := &timed{run: func(int, int) error {
		runtime.GC()
		return nil
	}}
	measured, _ := b.measure(turn{cell: collect}, gc) // it cannot fail
	return &Collections{Interval: readMetric("/gc/heap/goal:bytes") - readMetric("/gc/heap/live:bytes"), Alone: measured.Raw}
}
