package worker

import (
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// A collectorState is how far the garbage collector has come.
type collectorState struct {
	cycles, pauses uint64
	seconds        float64 // of all processors, as of the end of the last cycle
}

// collectorSamples is kept, since a new histogram would be garbage on the row's account.
var collectorSamples = struct {
	sync.Mutex
	all []metrics.Sample
}{all: []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}, {Name: "/sched/pauses/total/gc:seconds"}, {Name: "/cpu/classes/gc/total:cpu-seconds"}}}

func readCollector() collectorState {
	collectorSamples.Lock()
	defer collectorSamples.Unlock()
	all := collectorSamples.all
	metrics.Read(all)
	state := collectorState{cycles: all[0].Value.Uint64(), seconds: all[2].Value.Float64()}
	for _, count := range all[1].Value.Float64Histogram().Counts {
		state.pauses += count
	}
	return state
}

// A turnEnd tells the goroutines of a turn when to stop.
type turnEnd struct {
	before   collectorState // when no collection was under way
	deadline time.Duration
	over     atomic.Bool
	awaited  atomic.Uint64 // the count of cycles to wait for, once the deadline has passed during one
}

// check ends the turn at its deadline, or else with the collection that is then under way.
// A collection pauses the program when it starts and when it ends, so an odd pause shows one.
func (e *turnEnd) check(now time.Duration) {
	const longestWait = 3 * time.Second // a collection may pause a third time, and none is then under way
	if now < e.deadline {
		return
	}
	state := readCollector()
	e.awaited.CompareAndSwap(0, state.cycles+1)
	collecting := state.pauses-e.before.pauses > 2*(state.cycles-e.before.cycles)
	if !collecting || state.cycles >= e.awaited.Load() || now > e.deadline+longestWait {
		e.over.Store(true)
	}
}
