package results

import (
	"cmp"
	"time"
)

// Settings are the policy that a run was measured under.
type Settings struct {
	Seed        uint64        `json:"seed"`
	Time        time.Duration `json:"time_ns"`  // measuring time per cell
	Batches     int           `json:"batches"`  // fresh processes that share that time
	Slice       time.Duration `json:"slice_ns"` // the longest turn that a cell aims for
	Procs       int           `json:"gomaxprocs"`
	Ballast     int64         `json:"ballast_bytes"` // bytes allocated between collections; 0 leaves the heap alone
	GC          bool          `json:"gc"`            // whether the collector runs on the clock
	Timeout     time.Duration `json:"timeout_ns"`    // for one call into a serializer
	MemoryLimit int64         `json:"memory_limit_bytes"`
	Scale       float64       `json:"scale,omitempty"`    // of the large workloads; 0 for the default of each
	Check       bool          `json:"check,omitempty"`    // whether the probes are run too
	Baseline    string        `json:"baseline,omitempty"` // the row that reports set the others against
	Apart       bool          `json:"apart,omitempty"`    // whether each cell is timed in a process of its own
	Compress    []string      `json:"compress,omitempty"`
	Footprint   bool          `json:"footprint,omitempty"` // whether each row is also built into a program of its own

	// Focus, if set, gives each cell one of its times in place of Time.
	Focus Focus `json:"focus,omitzero"`

	// With either of these, every cell is under one of the [Settings.Loads].
	Goroutines []int `json:"goroutines,omitempty"`
	LiveHeap   int64 `json:"live_heap_bytes,omitempty"`
}

// A Focus spends a run's time on the rows that an answer rests on.
type Focus struct {
	Baseline time.Duration `json:"baseline_ns"` // for a cell of the baseline, whose error is in every gain
	Leader   time.Duration `json:"leader_ns"`
	Other    time.Duration `json:"other_ns"`
}

// On reports whether cells get different times.
func (f Focus) On() bool { return f != Focus{} }

// BaselineRow returns the row that gains are stated against.
func (s Settings) BaselineRow() string { return cmp.Or(s.Baseline, DefaultBaseline) }

// Loads returns one for each count of goroutines, or nil for a quiet run.
func (s Settings) Loads() (loads []Load) {
	for _, n := range s.Goroutines {
		loads = append(loads, Load{n, s.LiveHeap})
	}
	if loads == nil && s.LiveHeap > 0 {
		return []Load{{1, s.LiveHeap}}
	}
	return loads
}
