package worker

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// LargeValue is the size in bytes from which a value's peak memory can be
// told from the noise, and from which one op moves the collector on a good way.
const LargeValue = 64 << 10

// countMemory counts the allocations of whole passes over the values, after
// a first pass has filled the library's caches and buffers.
func countMemory(run loop, values int, alive func()) (results.Memory, error) {
	const enoughOps, enoughTime = 1000, 20 * time.Millisecond
	pass := func() error {
		for i := range values {
			alive()
			if err := run(i, 1); err != nil {
				return err
			}
		}
		return nil
	}
	err := pass()
	var before, after runtime.MemStats
	var ops int64
	runtime.ReadMemStats(&before)
	for start := time.Now(); err == nil && (ops == 0 || ops < enoughOps && time.Since(start) < enoughTime); ops += int64(values) {
		err = pass()
	}
	runtime.ReadMemStats(&after)
	return results.Memory{Ops: ops, Bytes: after.TotalAlloc - before.TotalAlloc, Allocs: after.Mallocs - before.Mallocs}, err
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakOf returns how far work raises the resident memory, or 0 where there is
// no Linux to tell. The collector runs each interval bytes, whatever else is live.
func peakOf(work func() error, interval int64) (int64, error) {
	runtime.GC() // twice in all, to empty the libraries' pools
	debug.FreeOSMemory()
	defer debug.SetGCPercent(debug.SetGCPercent(percentFor(interval, liveHeap())))

	read := func() (peak int64) {
		status, _ := os.ReadFile("/proc/self/status")
		if match := highWaterMark.FindSubmatch(status); match != nil {
			peak, _ = strconv.ParseInt(string(match[1]), 10, 64)
		}
		return peak << 10
	}
	const resetMark = "5"
	if runtime.GOOS != "linux" || os.WriteFile("/proc/self/clear_refs", []byte(resetMark), 0) != nil {
		return 0, nil
	}
	before := read()
	err := work()
	return max(0, read()-before), err
}
