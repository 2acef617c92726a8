package worker

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync"
	"time"
)

// OverLimit starts the line that a worker prints when it passes its memory limit.
const OverLimit = "serbench: out of memory"

const (
	watchInterval = 20 * time.Millisecond
	leastPause    = 4 * watchInterval
)

// A watch looks at its process at short intervals, for too much memory and for pauses.
type watch struct {
	memoryLimit int64
	ticker      *time.Ticker

	mutex     sync.Mutex
	wall, cpu time.Duration // at the last look
	paused    int
}

// LimitMemory ends the process once it holds more than limit bytes.
// GOMEMLIMIT is no cap, and a limit on address space kills healthy Go programs.
func LimitMemory(limit int64) { startWatch(limit) }

func startWatch(memoryLimit int64) *watch {
	debug.SetMemoryLimit(math.MaxInt64)
	debug.SetMaxStack(int(memoryLimit / 4)) // so that endless recursion is reported as such
	w := &watch{memoryLimit: memoryLimit, ticker: time.NewTicker(watchInterval)}
	go func() {
		for range w.ticker.C {
			w.checkMemory()
			w.pauses()
		}
	}()
	return w
}

func (w *watch) checkMemory() {
	held := readMetric("/memory/classes/total:bytes") - readMetric("/memory/classes/heap/released:bytes")
	if held > w.memoryLimit {
		fmt.Fprintln(os.Stderr, OverLimit)
		os.Exit(2)
	}
}

// pauses returns how often the process has been stopped, as by SIGSTOP or a
// suspend. That shows as a long time between two looks in which it used no CPU.
// A serializer or a link that sleeps does not hold up the looks.
func (w *watch) pauses() int {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	wall, cpu := wallClock(), cpuClock()
	if (wall-w.wall)-(cpu-w.cpu) > leastPause {
		w.paused++
	}
	w.wall, w.cpu = wall, cpu
	return w.paused
}

// await returns the next turn. The watch rests meanwhile, or the process would
// pay for waking up all through the turns of the others.
func (w *watch) await(turns <-chan Turn) Turn {
	w.checkMemory()
	w.ticker.Stop()
	defer w.ticker.Reset(watchInterval)
	return <-turns
}
