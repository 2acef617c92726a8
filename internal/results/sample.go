package results

import "time"

// A Sample is the sum of a cell's slices in one batch. Samples of one
// workload and batch were taken in turns, and so can be compared in pairs.
type Sample struct {
	Batch int           `json:"batch"`
	Ops   int64         `json:"ops"`
	Time  time.Duration `json:"ns"`               // Raw, corrected for the machine's changes of speed and for where collections fell
	Raw   time.Duration `json:"raw_ns,omitempty"` // by the machine's Clock
	Wall  time.Duration `json:"wall_ns"`
	GCs   int           `json:"gcs"`
}

// PerOp returns the sample's mean time in nanoseconds.
func (s Sample) PerOp() float64 { return float64(s.Time) / float64(s.Ops) }
