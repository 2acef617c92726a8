package results

import (
	"cmp"
	"math"
	"time"
)

// A Sample is the sum of a cell's slices in one batch. Samples of one
// workload and batch were taken in turns, and so can be compared in pairs.
type Sample struct {
	Batch int           `json:"batch"`
	Ops   int64         `json:"ops"`
	Time  time.Duration `json:"ns"`               // as [Sample.Corrected] gave it; version 1 kept no Correction
	Raw   time.Duration `json:"raw_ns,omitempty"` // by the machine's Clock
	Wall  time.Duration `json:"wall_ns"`
	GCs   int           `json:"gcs"`

	Correction Correction `json:"correction,omitzero"`
}

// A Correction holds what leads from a sample's raw time to its time:
//
//	ns = calm_ns / calm_ops / slowness * ops + gc_ns / crowding * owed_bytes / gc_bytes + shared_ns
//
// Without calm_ops the first term is raw_ns, and without owed_bytes there is no second.
type Correction struct {
	// The slices that had no collection in them, and how slow the machine was
	// during those, against the mean of the batch.
	CalmOps  int64         `json:"calm_ops,omitempty"`
	Calm     time.Duration `json:"calm_ns,omitempty"`
	Slowness float64       `json:"slowness,omitempty"`

	// Owed is the allocation whose collecting the first term lacks. Collecting
	// GCBytes took GCTime, which other cells in the heap made Crowding times too long.
	Owed     int64         `json:"owed_bytes,omitempty"`
	GCTime   time.Duration `json:"gc_ns,omitempty"`
	GCBytes  int64         `json:"gc_bytes,omitempty"`
	Crowding float64       `json:"crowding,omitempty"` // 1 if it is left out

	// Under load, Calm is the time outside the collector, and Shared is this batch's part of all the rest.
	Shared time.Duration `json:"shared_ns,omitempty"`
}

// Corrected works the sample's time out from its raw time and its correction.
func (s Sample) Corrected() time.Duration {
	c, total := s.Correction, float64(s.Raw)
	if c.CalmOps > 0 {
		total = float64(c.Calm) / float64(c.CalmOps) / c.Slowness * float64(s.Ops)
	}
	if c.Owed > 0 {
		total += float64(c.GCTime) / cmp.Or(c.Crowding, 1) * float64(c.Owed) / float64(c.GCBytes)
	}
	return time.Duration(math.Round(total)) + c.Shared
}

// Plus returns the sum of two samples of one batch. No one correction explains
// a sum, so it keeps none.
func (s Sample) Plus(other Sample) Sample {
	return Sample{
		Batch: other.Batch, Ops: s.Ops + other.Ops, GCs: s.GCs + other.GCs,
		Time: s.Time + other.Time, Raw: s.Raw + other.Raw, Wall: s.Wall + other.Wall,
	}
}

// PerOp returns the sample's mean time in nanoseconds.
func (s Sample) PerOp() float64 { return float64(s.Time) / float64(s.Ops) }
