package worker

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"time"
)

func readMetric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func collections() int64 { return readMetric("/gc/cycles/total:gc-cycles") }

func allocatedBytes() int64 { return readMetric("/gc/heap/allocs:bytes") }

// A collector holds the garbage collector to the run's policy.
type collector struct {
	on       bool // whether it runs on the clock
	interval int64
	percent  int
	ballast  []byte
	lastRun  int64 // bytes allocated when it was last run by hand
}

// newCollector makes a collection come every interval allocated bytes,
// however much the batch's cells hold between them. A small heap is topped up
// with memory that has no pointers; a large one gets a lower GOGC as well.
func newCollector(on bool, interval int64) *collector {
	runtime.GC() // what lies in the libraries' pools outlives one collection, and would pass for live
	live := liveHeap()
	c := &collector{on: on, interval: interval, percent: percentFor(interval, live)}
	c.ballast = make([]byte, max(0, 100*interval/int64(c.percent)-live))
	debug.SetGCPercent(c.percent)
	runtime.GC()

	// Touch the heap now, or the first cells to allocate pay for its page faults.
	touch(2 * interval)
	if !on {
		c.percent = -1
	}
	c.finish()
	return c
}

// touch makes so many bytes of garbage, and writes to each page of it.
func touch(bytes int64) {
	const page = 4096
	for range bytes / page {
		sink = make([]byte, page)
		sink[0] = 1
	}
}

// startCycle collects a full heap. After a collection of an empty one, the runtime
// would hand its spare pages back, and the next ops would pay to fault them in.
func (c *collector) startCycle() {
	runtime.GC()
	debug.SetGCPercent(-1)
	touch(c.interval)
	debug.SetGCPercent(c.percent)
	runtime.GC()
}

// liveHeap collects, and returns the bytes that GOGC is a percentage of.
func liveHeap() int64 {
	runtime.GC()
	return readMetric("/gc/heap/live:bytes") + readMetric("/gc/scan/globals:bytes")
}

func percentFor(interval, live int64) int {
	if interval == 0 {
		return 100
	}
	return int(max(1, min(100, 100*interval/live)))
}

// collectionCost times a collection of the present heap. The first result's unit
// is the reference loop, timed beside it, since the machine's speed changes.
func collectionCost(now clock) (relative float64, elapsed time.Duration) {
	const trials, loops = 3, 1000
	reference := placedReference()
	runtime.GC()
	relatives, times := make([]float64, trials), make([]time.Duration, trials)
	for i := range trials {
		start := now()
		runtime.GC()
		middle := now()
		_ = reference(0, loops)
		times[i] = max(1, middle-start)
		relatives[i] = float64(times[i]) / float64(max(1, now()-middle))
	}
	slices.Sort(relatives)
	slices.Sort(times)
	return relatives[trials/2], times[trials/2]
}

// finish waits for any collection under way, which the slice that set it off
// must pay for, and not the next cell.
func (c *collector) finish() {
	debug.SetGCPercent(-1)
	debug.SetGCPercent(c.percent)
}

// betweenSlices collects off the clock when the collector is off on it.
func (c *collector) betweenSlices() {
	if c.on {
		return
	}
	if allocated := allocatedBytes(); allocated-c.lastRun > c.interval {
		runtime.GC()
		c.lastRun = allocated
	}
}
