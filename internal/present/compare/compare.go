// Package compare says what changed between two results files.
//
// Each [Cell] of either file gets its findings, and each [Finding] has an
// [Effect]: a regression fails the gate, and the others are only reported.
// Statuses and exact metrics are compared as they are. A time is first
// cleared of the machine's [Drift], and then held against its noise.
package compare

import (
	"errors"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Options say what to judge, and how much growth is let through. 0.1 is 10%.
type Options struct {
	Threshold     float64 `json:"threshold"`
	SizeThreshold float64 `json:"size_threshold"`

	// Rows and Workloads limit what is judged, unless they are nil. The other
	// rows still show the machine's drift.
	Rows      []string `json:"-"`
	Workloads []string `json:"-"`

	// Named are the rows that were asked for by name. The gate fails unless each is compared.
	Named []string `json:"-"`
}

// DefaultOptions lets a size grow a little, since some depend on the order of a map.
func DefaultOptions() Options { return Options{Threshold: 0.1, SizeThreshold: 0.001} }

func (o Options) covers(w results.Workload, row string) bool {
	return o.coversRow(row) && (o.Workloads == nil || slices.Contains(o.Workloads, w.Name))
}

func (o Options) coversRow(row string) bool {
	return !results.IsFloor(row) && (o.Rows == nil || slices.Contains(o.Rows, row))
}

// A Comparison is what changed from an old run to a new one.
type Comparison struct {
	Options
	Regressed bool                    `json:"regressed"`
	Unchecked []string                `json:"not_compared,omitempty"` // the named rows that were not compared
	Warnings  []string                `json:"warnings,omitempty"`
	Versions  []results.VersionChange `json:"versions,omitempty"`
	Drifts    []Drift                 `json:"drifts,omitempty"`
	Probes    []Probe                 `json:"probes,omitempty"`
	Cells     []*Cell                 `json:"cells"`

	metrics []results.Metric // of either run
}

// Files compares two runs. It is an error if nothing in them can be compared.
func Files(before, after *results.File, options Options) (*Comparison, error) {
	c := &Comparison{Options: options}
	c.metrics = results.MetricsWith(document.Distinct(slices.Concat(after.Settings.Compress, before.Settings.Compress)))
	tables := c.pairUp(ranking.NewIndex(before), ranking.NewIndex(after))
	for _, t := range tables {
		t.judged = slices.DeleteFunc(slices.Clone(t.cells), func(cell *Cell) bool { return !options.covers(t.Workload, cell.Row) })
		c.Cells = append(c.Cells, t.judged...)
	}
	tables = slices.DeleteFunc(tables, func(t *table) bool { return len(t.judged) == 0 })
	for _, cell := range c.Cells {
		cell.judgeStatus()
		cell.judgeSize(options.SizeThreshold)
		cell.judgeMemory()
	}
	noise := c.judgeTimes(tables)
	for _, t := range tables {
		for _, cell := range t.judged {
			for _, m := range c.metrics {
				cell.judgeValue(m, options.SizeThreshold, t.gauge, noise)
			}
		}
	}

	probed := c.addProbes(before, after)
	if c.comparedCells() == 0 && (!probed || len(before.Cells) > 0 && len(after.Cells) > 0) {
		return nil, nothingInCommon(tables)
	}
	c.addUnchecked(tables)
	c.addVersions(before, after)
	c.warn(before, after, tables)
	c.Regressed = len(c.changes(Regression)) > 0
	return c, nil
}

func (c *Comparison) comparedCells() (n int) {
	for _, cell := range c.Cells {
		if cell.compared() {
			n++
		}
	}
	return n
}

// A cellFinding is one finding on one cell.
type cellFinding struct {
	*Cell
	Finding Finding
}

// changes returns the findings that have an effect, each once: what holds for a
// whole row comes with its first cell, and a shared decode with its first row.
func (c *Comparison) changes(effect Effect) []cellFinding {
	type key struct {
		cellKey
		workload string
		finding  Finding
	}
	var changes []cellFinding
	seen := map[key]bool{}
	for _, cell := range c.Cells {
		for _, finding := range cell.Findings {
			k := key{cell.source(), cell.Workload, finding}
			if finding.ofRow {
				k.cellKey = cellKey{row: cell.Row}
			}
			if finding.effect == effect && !seen[k] {
				changes, seen[k] = append(changes, cellFinding{cell, finding}), true
			}
		}
	}
	return changes
}

// Failed reports whether the gate is shut.
func (c *Comparison) Failed() bool { return c.Regressed || len(c.Unchecked) > 0 }

// addUnchecked finds the named rows with no compared cell, or with a gap on a workload that both runs have.
func (c *Comparison) addUnchecked(tables []*table) {
	if c.comparedCells() == 0 { // the files have only probes in common
		return
	}
	for _, row := range c.Named {
		compared, gap := false, false
		for _, t := range tables {
			for _, cell := range t.judged {
				if cell.Row != row || !t.inBoth() || cell.Op == results.Peek { // a library need not peek
					continue
				}
				compared = compared || cell.compared()
				gap = gap || !cell.Old.tried() || !cell.New.tried() || slices.Contains(cell.Findings, TooFewSamples)
			}
		}
		if c.coversRow(row) && (gap || !compared) {
			c.Unchecked = append(c.Unchecked, row)
		}
	}
}

func nothingInCommon(tables []*table) error {
	if !slices.ContainsFunc(tables, (*table).inBoth) {
		return errors.New("they have no workload in common on which a serializer ran; measure both with the same -s, -w and --throughput")
	}
	for _, t := range tables {
		for _, cell := range t.judged {
			if cell.Old.Status != "" && cell.New.Status != "" {
				return errors.New("each row that they share was skipped in one, or timed in neither; `serbench report` on each says why")
			}
		}
	}
	return errors.New("they have no row in common; measure both with the same -s, --modes and --features")
}
