// Package runner measures a plan, in worker processes that it starts, watches
// and outlives. Whatever a serializer does there costs only its own cells.
//
// A run describes each workload, verifies each row alone, and then times the
// verified cells together in several batches, each in a fresh process.
package runner

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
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
	Worker      string   // an executable that calls worker.Serve
	Args        []string // for it, if it needs any
	Workloads   []string
	Rows        []results.Row
	Serializers []results.Serializer // Run fills in their versions
	Settings    results.Settings

	// Only limits some workloads to some of the rows.
	Only map[string][]results.Row

	// Links, if there are any, are what each workload is timed through.
	Links []results.Link

	// Resume is an earlier run of this plan, whose whole batches are kept.
	Resume *results.File

	// Blocked holds the rows that the worker lacks, by results.Variant.
	Blocked map[string]Block
}

// A Block is why a row cannot be run.
type Block struct {
	Status results.Status
	Note   string
}

// A run is a plan on its way to a results file.
type run struct {
	Plan
	file     *results.File
	tables   []*table // one for each workload and link
	progress *tracker
}

func newRun(plan Plan, report func(Progress)) *run {
	return &run{Plan: plan, progress: newTracker(plan.Settings.Time, report), file: &results.File{
		Format: results.Format, Version: results.Version, Started: time.Now().UTC().Truncate(time.Second),
		Settings: plan.Settings, Rows: plan.Rows, Serializers: slices.Clone(plan.Serializers),
		Machine: results.Machine{OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: cpuid.CPU.BrandName, Cores: runtime.NumCPU()},
	}}
}

// Run measures the plan. If ctx is cancelled, it returns what was measured by then.
func Run(ctx context.Context, plan Plan, report func(Progress)) (*results.File, error) {
	r := newRun(plan, report)
	for _, phase := range []func(context.Context) error{r.describe, r.verify, r.resume, r.time} {
		if err := phase(ctx); ctx.Err() != nil {
			r.file.Interrupted = true
			if plan.Resume != nil && r.progress.timedTurns == 0 {
				return plan.Resume, nil // nothing was added, and nothing may be lost
			}
			break
		} else if err != nil {
			return nil, err
		}
	}
	for _, t := range r.tables {
		r.file.Workloads = append(r.file.Workloads, t.workload)
		r.file.Cells = append(r.file.Cells, t.cells()...)
	}
	if r.file.Elapsed = time.Since(r.progress.started); plan.Resume != nil {
		r.file.Elapsed += plan.Resume.Elapsed
	}
	return r.file, nil
}

func (r *run) describe(ctx context.Context) error {
	for _, name := range r.Workloads {
		var description *worker.Description
		err := r.call(ctx, worker.Request{Task: worker.DescribeTask, Workload: name, Settings: r.Settings}, func(event worker.Event) {
			if event.Description != nil {
				description = event.Description
			}
		})
		if err != nil {
			return fmt.Errorf("loading the values of %s: %w", name, err)
		}
		r.tables = append(r.tables, r.newTables(description)...)
		r.file.Machine.Go, r.file.Machine.Clock = description.Go, description.Clock
		for i, s := range r.file.Serializers {
			r.file.Serializers[i].Version = description.Of(s.Module)
		}
	}
	return nil
}

// Dump returns the bytes of the first workload's first value under the first row.
func Dump(ctx context.Context, plan Plan) ([]byte, error) {
	row, name := plan.Rows[0].Name, plan.Workloads[0]
	verdict, err := plan.verifyRow(ctx, worker.Request{Task: worker.DumpTask, Workload: name, Row: row, Settings: plan.Settings})
	if err == nil && !verdict.Status.Timed() {
		err = fmt.Errorf("%s on %s is %s: %s", row, name, verdict.Status, verdict.Note)
	}
	return verdict.First, err
}
