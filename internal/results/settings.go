package results

import "time"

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
}
