package runner

import (
	"context"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/shard"
	"github.com/serbench/serbench/workload"
)

// DefaultSettings returns the policy that published figures are measured under.
func DefaultSettings() results.Settings {
	return results.Settings{
		Seed:        1,
		Time:        150 * time.Millisecond,
		Batches:     8,
		Slice:       time.Millisecond,
		Procs:       1,
		Ballast:     16 << 20,
		GC:          true,
		Timeout:     10 * time.Second,
		MemoryLimit: 1 << 30,
	}
}

// A Plan says what to measure.
type Plan struct {
	Workloads   []string
	Rows        []results.Row
	Serializers []results.Serializer // Run fills in their versions
	Settings    results.Settings

	// Builds run the rows; the first is the default. With none, this executable does.
	Builds []Build

	// Only limits some workloads to some of the rows.
	Only map[string][]results.Row

	// Standby names the rows that are timed and reported only if their base row differs from the baseline.
	Standby []string

	// Formats, by a serializer's Format, take the place of those that [format.Of] returns.
	Formats map[string]format.Format

	// Links, if there are any, are what each workload is timed through.
	Links []results.Link

	// These go into the results file as they are.
	Release  string
	Shard    *results.Shard
	Warnings []string // about each workload; they must quote none of its values

	// Resume is an earlier run of this plan, whose whole batches are kept.
	Resume *results.File

	// Journal, if there is one, keeps each batch as soon as it is finished.
	Journal *Journal

	// fake stands in for the workers in tests.
	fake func(context.Context, Build, worker.Request) process
}

func (p Plan) rowsOf(workload string) []results.Row {
	if rows, limited := p.Only[workload]; limited {
		return rows
	}
	return p.Rows
}

// Share returns the part of the plan that one shard measures. The plan's workloads are among all.
func (p Plan) Share(s results.Shard, all []workload.Workload) Plan {
	var workloads []shard.Workload
	for _, name := range p.Workloads {
		large := slices.ContainsFunc(all, func(w workload.Workload) bool { return w.Name == name && w.Group == "large" })
		workloads = append(workloads, shard.Workload{Name: name, Rows: len(p.rowsOf(name)), Large: large})
	}
	probed := 0
	if p.Settings.Check {
		probed = len(p.Rows)
	}
	s.Shares = shard.Split(workloads, probed, s.Count)
	for _, link := range p.Links {
		s.Links = append(s.Links, link.Name)
	}
	p.Shard, p.Workloads = &s, s.Workloads()
	return p
}
