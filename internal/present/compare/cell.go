package compare

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A Cell is one workload, row and op in the two runs.
type Cell struct {
	Workload string     `json:"workload"`
	Row      string     `json:"row"`
	Op       results.Op `json:"op"`
	Old      Side       `json:"old,omitzero"`
	New      Side       `json:"new,omitzero"`

	// Ratio is the new time over the old, with the drift taken out. The noise
	// could make it as much as Noise times too large or too small. Both are 0 if unknown.
	Ratio float64 `json:"ratio,omitempty"`
	Noise float64 `json:"noise,omitempty"`

	Findings []Finding `json:"findings,omitempty"`

	change series // of its time, as the clock saw it
}

// A Side is a cell in one run. It has no status if that run lacks the cell.
type Side struct {
	Status     results.Status `json:"status"`
	Note       string         `json:"note,omitempty"`
	Time       float64        `json:"ns,omitempty"`
	Size       float64        `json:"size,omitempty"`
	AllocBytes float64        `json:"alloc_bytes,omitempty"`
	Allocs     float64        `json:"allocs,omitempty"`

	Values map[string]float64 `json:"values,omitempty"` // of the further metrics

	cell results.Cell
}

func sideOf(c results.Cell, metrics []results.Metric) Side {
	s := Side{Status: c.Status, Note: c.Note, Time: ranking.Of(c).Mean, Size: c.Size, Values: map[string]float64{}, cell: c}
	s.AllocBytes, s.Allocs = c.Memory.PerOp()
	for _, m := range metrics {
		if m.Basic() {
			continue
		}
		if f := s.figure(m); f.Measured() {
			s.Values[m.Name] = f.Mean
		}
	}
	return s
}

func (s Side) figure(m results.Metric) ranking.Figure { return ranking.Read(m, s.cell) }

// IsZero leaves a missing side out of the JSON.
func (s Side) IsZero() bool { return s.Status == "" }

func (s Side) tried() bool { return s.Status != "" && s.Status != results.Skipped }

// compared reports whether both runs tried the cell, and at least one timed it.
func (c *Cell) compared() bool {
	return c.Old.tried() && c.New.tried() && (c.Old.Status.Timed() || c.New.Status.Timed())
}

// timed reports whether both runs timed the cell.
func (c *Cell) timed() bool { return c.Old.Status.Timed() && c.New.Status.Timed() }

// effect returns the gravest among those of the cell's findings.
func (c *Cell) effect() Effect {
	for _, effect := range []Effect{Regression, Notice, NotCompared, Improvement} {
		if slices.ContainsFunc(c.Findings, func(f Finding) bool { return f.effect == effect }) {
			return effect
		}
	}
	return Unchanged
}

type cellKey struct {
	row string
	op  results.Op
}

// source names the cell whose samples these are.
func (c *Cell) source() cellKey { return cellKey{results.TimedAs(c.Row, c.Op), c.Op} }

func (c *Cell) serializer() string { return results.SerializerOf(c.Row) }

func (c *Cell) large() bool { return c.Old.Size >= 64<<10 }

func (c *Cell) add(f Finding) { c.Findings = append(c.Findings, f) }

func (c *Cell) judgeStatus() {
	switch before, after := c.Old.Status, c.New.Status; {
	case before == after:
	case after == "":
		c.add(OnlyOld)
	case before == "":
		c.add(OnlyNew)
	case before == results.Skipped || after == results.Skipped:
		c.add(Skipped)
	case before.Timed() && !after.Timed():
		c.add(Unverified)
	case !before.Timed() && after.Timed():
		c.add(Verified)
	case after == results.Lossy:
		c.add(Lossy)
	case after == results.OK:
		c.add(Exact)
	default:
		c.add(OtherFailure)
	}
}

func (c *Cell) judgeSize(threshold float64) {
	switch {
	case !c.timed():
	case c.New.Size > c.Old.Size*(1+threshold):
		c.add(Larger)
	case c.Old.Size > c.New.Size*(1+threshold):
		c.add(Smaller)
	}
}

// judgeMemory passes over what varies between runs of the same code: a pool that
// the collector emptied costs a large value a few small allocations more.
func (c *Cell) judgeMemory() {
	const refill = 32
	bytes, allocs := results.MetricNamed(results.AllocBytes), results.MetricNamed(results.Allocs)
	if c.large() {
		allocs.Least = refill
	}
	grew := func(a, b Side) bool {
		return b.AllocBytes > a.AllocBytes && bytes.Differ(a.AllocBytes, b.AllocBytes) || b.Allocs > a.Allocs && allocs.Differ(a.Allocs, b.Allocs)
	}
	switch {
	case !c.timed():
	case grew(c.Old, c.New):
		c.add(AllocatesMore)
	case grew(c.New, c.Old):
		c.add(AllocatesLess)
	}
}

// judgeValue is for any further metric. An exact one gets the threshold of a size, and one with samples the test of a time.
func (c *Cell) judgeValue(m results.Metric, sizeThreshold float64, g *gauge, noise margins) {
	before, had := c.Old.Values[m.Name]
	after, has := c.New.Values[m.Name]
	if m.Exact {
		m.Tolerance = max(m.Tolerance, sizeThreshold)
	}
	if !had || !has || m.Diagnostic || !m.Differ(before, after) {
		return
	}
	if c.New.figure(m).Batches() == 0 || g.confirms(*c, m, noise) {
		c.add(changeIn(m, m.Compare(after, before) > 0))
	}
}
