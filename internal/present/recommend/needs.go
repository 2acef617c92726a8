// Package recommend turns a results file and a user's [Needs] into a choice.
//
// Package ranking says who wins among the rows that qualify. What keeps a row from
// qualifying is kept as its objections, from which [Advise] also says why a better
// row lost and what to relax. Nothing here measures: [Lacking] names the probes
// that the caller should run first.
package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// The goals that are not the name of a metric.
const (
	goalTime = "time" // with the transfer
	goalCPU  = "cpu"
)

// Needs are a user's constraints.
type Needs struct {
	Optimize  string   `json:"optimize"`
	Bandwidth float64  `json:"bytes_per_second"` // 0 for no limit
	Reads     float64  `json:"reads_per_write"`
	Rate      float64  `json:"writes_per_second,omitempty"`
	Require   []string `json:"require,omitempty"`
	Allow     []string `json:"allow,omitempty"`

	// EveryWorkload counts also the workloads that only some rows were run on.
	EveryWorkload bool `json:"-"`

	goal results.Metric // set once there is a file
}

// DefaultNeeds returns the least time for one write and one read over 1 Gbit/s.
func DefaultNeeds() Needs { return Needs{Optimize: goalTime, Bandwidth: 1e9 / 8, Reads: 1} }

// Goals returns what [Needs.Optimize] may be, where there are these compressors.
func Goals(compressors []string) []string {
	goals := []string{goalTime, goalCPU}
	for _, m := range results.MetricsWith(compressors) {
		goals = append(goals, m.Name)
	}
	return goals
}

// goalIn returns the goal of a [ranking.Selection]. No row has a figure for one that the file does not know.
func (n Needs) goalIn(f *results.File) results.Metric {
	for _, m := range f.Metrics() {
		if m.Name == n.Optimize || m.Name == results.Time && n.Optimize == goalCPU {
			return m
		}
	}
	if n.Optimize == goalTime {
		return results.Metric{Unit: results.Nanoseconds}
	}
	return results.Metric{Name: n.Optimize}
}

func (n Needs) work() ranking.Work { return ranking.Work{results.Encode: 1, results.Decode: n.Reads} }

// Allowances returns what [Needs.Allow] may hold.
func Allowances() []string {
	return []string{results.ModeUnsafe, results.ModeReuse, results.ModeStream}
}

// Checked returns n with its names as we spell them, each once, or says which is unknown.
func (n Needs) Checked(compressors ...string) (Needs, error) {
	goal, err := known("goal", []string{n.Optimize}, Goals(compressors))
	if err != nil {
		return n, err
	}
	n.Optimize = goal[0]
	if n.Require, err = known("requirement", n.Require, requirement.Names()); err != nil {
		return n, err
	}
	if n.Allow, err = known("mode", n.Allow, Allowances()); err != nil {
		return n, fmt.Errorf("--allow: %w", err)
	}
	return n, nil
}

func known(kind string, typed, valid []string) (names []string, err error) {
	for _, name := range typed {
		name = strings.ToLower(name)
		if !slices.Contains(valid, name) {
			return nil, catalog.UnknownAmongMany(kind, name, valid, "serbench recommend --help")
		}
		names = append(names, name)
	}
	return document.Distinct(names), nil
}
