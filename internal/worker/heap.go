package worker

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// OverLimit starts the line that a worker prints when it passes its memory limit.
const OverLimit = "serbench: out of memory"

func readMetric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func collections() int64 { return readMetric("/gc/cycles/total:gc-cycles") }

// limitMemory ends the process once it holds more than limit bytes.
// GOMEMLIMIT is no cap, and a limit on address space kills healthy Go programs.
func limitMemory(limit int64) {
	debug.SetMemoryLimit(math.MaxInt64)
	debug.SetMaxStack(int(limit / 4)) // so that endless recursion is reported as such
	go func() {
		for range time.Tick(20 * time.Millisecond) {
			held := readMetric("/memory/classes/total:bytes") - readMetric("/memory/classes/heap/released:bytes")
			if held > limit {
				fmt.Fprintln(os.Stderr, OverLimit)
				os.Exit(2)
			}
		}
	}()
}

// A collector holds the garbage collector to the run's policy.
type collector struct {
	settings results.Settings
	percent  int
	ballast  []byte
	lastRun  int64 // bytes allocated when it was last run by hand
}

// newCollector makes a collection come every settings.Ballast allocated bytes,
// however much the batch's cells hold between them. A small heap is topped up
// with memory that has no pointers; a large one gets a lower GOGC as well.
func newCollector(settings results.Settings) *collector {
	c := &collector{settings: settings, percent: 100}
	runtime.GC()
	if interval := settings.Ballast; interval > 0 {
		live := readMetric("/gc/heap/live:bytes") + readMetric("/gc/scan/globals:bytes")
		c.percent = int(max(1, min(100, 100*interval/live)))
		c.ballast = make([]byte, max(0, 100*interval/int64(c.percent)-live))
	}
	debug.SetGCPercent(c.percent)
	runtime.GC()

	// Touch the heap now, or the first cells to allocate pay for its page faults.
	const chunk = 4096
	for range 2 * settings.Ballast / chunk {
		sink = make([]byte, chunk)
		sink[0] = 1
	}
	if !settings.GC {
		c.percent = -1
	}
	c.finish()
	return c
}

// finish waits for any collection under way, which the slice that set it off
// must pay for, and not the next cell.
func (c *collector) finish() {
	debug.SetGCPercent(-1)
	debug.SetGCPercent(c.percent)
}

// betweenSlices collects off the clock when the collector is off on it.
func (c *collector) betweenSlices() {
	if c.settings.GC {
		return
	}
	if allocated := readMetric("/gc/heap/allocs:bytes"); allocated-c.lastRun > c.settings.Ballast {
		runtime.GC()
		c.lastRun = allocated
	}
}
