package worker

import (
	"cmp"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A Stint is what all of a process's goroutines did in one turn under load.
type Stint struct {
	Slice                   // its Raw is all the CPU that the process used since the stint before
	Collector time.Duration // the collector's part of that
	Weight    float64       // 1, or for the last stint, the share of its cycle that the row's own calls had filled
	P99       time.Duration // of all stints, on the last; 0 if too few calls were timed
}

// A caller is one goroutine, with a codec and values of its own.
type caller struct {
	run       loop
	position  int
	latencies histogram
}

// A crew calls one cell's op from several goroutines, beside a live heap.
type crew struct {
	*batch
	callers       []*caller
	values, chunk int   // a caller looks at the clock after each chunk of calls
	sinceCycle    int64 // about what the calls have allocated since a collection last ended
	latencies     histogram
}

// serveLoad times the request's one cell, in the turns that next waits for. It starts at the end of a
// collection, and no turn ends during one, so the collector runs as it would in a program of its own.
func (b *batch) serveLoad(s *subject, next func() Turn) {
	cell := &timed{Cell: b.Cells[0]}
	b.attempt(cell, 0, func() error {
		c, err := b.newCrew(s, cell)
		if err != nil {
			return err
		}
		debug.SetGCPercent(-1)
		live, ballast := NewLiveHeap(b.Load.LiveHeap), make([]byte, max(0, s.settings.Ballast-b.Load.LiveHeap))
		defer runtime.KeepAlive(live)
		defer runtime.KeepAlive(ballast)
		runtime.GC()
		debug.SetGCPercent(100)

		const warmCycles = 2 // what is allocated during one collection sets the length of the next cycle
		for range warmCycles {
			if _, err := c.closeCycle(); err != nil {
				return err
			}
			b.send(Event{Cell: &cell.Cell})
		}
		return c.takeTurns(next)
	})
}

func (b *batch) newCrew(s *subject, cell *timed) (*crew, error) {
	const chunkLength = 50 * time.Microsecond
	c := &crew{batch: b, values: len(s.data.values)}
	for i := range b.Load.Goroutines {
		bound, err := s.bindOwn(cell.Row, s.dataFor(cell.Row).values)
		if err == nil {
			cell.run, err = b.loopFor(s, bound, cell.Cell)
		}
		if err == nil {
			err = cell.run(0, c.values)
		}
		if err != nil {
			return nil, err
		}
		c.callers = append(c.callers, &caller{run: cell.run, position: i * c.values / b.Load.Goroutines})
		b.send(Event{Cell: &cell.Cell})
	}
	err := b.calibrate(cell, TurnLength, &collector{percent: 100})
	c.chunk = int(float64(chunkLength) / cell.PerOp)
	return c, err
}

// bindOwn binds a row to copies of some values, which no other goroutine then reads.
func (s *subject) bindOwn(row string, values []any) (*binding, error) {
	data := *s.dataFor(row)
	var err error
	if data.values, err = data.model.Clone(values); err != nil {
		return nil, err
	}
	own := &subject{suite: s.suite, settings: s.settings, data: &data, view: &data}
	return own.bind(row)
}

func (c *crew) takeTurns(next func() Turn) error {
	c.keepLatencies(0)
	c.send(Event{Pace: &Pace{Values: c.values}})
	last := c.now()
	for t := next(); t.Ops > 0; t = next() {
		stint, err := c.work(readCollector(), 2*TurnLength)
		if err != nil {
			return err
		}
		if now := c.now(); !c.byWall { // sweeping goes on between turns
			stint.Raw, last = now-last, now
		}
		c.keepLatencies(1)
		c.send(Event{Stint: &stint})
	}

	// A cycle that has barely begun is not worth ending.
	const leastShare = 0.001
	var closing Stint
	if float64(c.sinceCycle) > leastShare*float64(readMetric("/gc/heap/live:bytes")) {
		var err error
		if closing, err = c.closeCycle(); err != nil {
			return err
		}
		c.keepLatencies(closing.Weight)
	}
	closing.P99 = c.latencies.percentile(0.99)
	c.send(Event{Stint: &closing})
	return nil
}

// closeCycle fills the heap with garbage until a collection starts, and has the callers work through it.
func (c *crew) closeCycle() (Stint, error) {
	const step = 64 << 10
	before, own, garbage := readCollector(), c.sinceCycle, int64(0)
	for ; readCollector().pauses == before.pauses; garbage += step {
		touch(step)
	}
	stint, err := c.work(before, 0)
	stint.Weight = float64(own) / float64(max(1, own+garbage))
	return stint, err
}

// work has the callers run for so long, and on until any collection that began since before has ended.
func (c *crew) work(before collectorState, length time.Duration) (Stint, error) {
	allocated, wallStart, start := allocatedBytes(), preciseWallClock(), c.now()
	end := &turnEnd{before: before, deadline: wallStart + length}
	var ops atomic.Int64
	var group sync.WaitGroup
	errs := make([]error, len(c.callers))
	for i, caller := range c.callers {
		group.Go(func() {
			errs[i] = contain(func() error { return c.call(caller, end, &ops) })
		})
	}
	group.Wait()
	(&collector{percent: 100}).finish() // with a small heap, the last calls may have begun another
	raw, wall := c.now()-start, preciseWallClock()-wallStart

	after, procs := readCollector(), time.Duration(runtime.GOMAXPROCS(0))
	if c.byWall {
		raw *= procs
	}
	stint := Stint{Weight: 1, Slice: Slice{
		Sample:    results.Sample{Ops: ops.Load(), Raw: raw, Wall: wall, GCs: int(after.cycles - before.cycles)},
		Allocated: allocatedBytes() - allocated,
	}}
	// The runtime counts by the wall clock, so only its share of the processors' time carries over.
	stint.Collector = time.Duration(float64(raw) * min(1, 1e9*(after.seconds-before.seconds)/float64(wall*procs)))
	c.sinceCycle += stint.Allocated
	if stint.GCs > 0 {
		c.sinceCycle = 0
	}
	return stint, cmp.Or(errs...)
}

// call times one call, picked at random, after each chunk. To time them all would cost more than the fastest take.
func (c *crew) call(caller *caller, end *turnEnd, ops *atomic.Int64) error {
	const chunksPerYield = 8
	done := 0
	defer func() { ops.Add(int64(done)) }()
	for chunks := 1; !end.over.Load(); chunks++ {
		if err := caller.run(caller.position, c.chunk); err != nil {
			return err
		}
		caller.position = (caller.position + c.chunk) % c.values
		pick, start := rand.IntN(c.values), preciseWallClock()
		if err := caller.run(pick, 1); err != nil {
			return err
		}
		now := preciseWallClock()
		caller.latencies.add(now - start)
		done += c.chunk + 1
		if chunks%chunksPerYield == 0 || c.chunk == 0 {
			end.check(now)
			if len(c.callers) > c.Settings.Procs {
				runtime.Gosched() // or a turn would end before the others had run
			}
		}
	}
	return nil
}

func (c *crew) keepLatencies(weight float64) {
	for _, caller := range c.callers {
		c.latencies.merge(&caller.latencies, weight)
		caller.latencies = histogram{}
	}
}
