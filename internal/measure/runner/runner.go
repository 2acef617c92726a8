// Package runner measures a plan, in worker processes that it starts, watches
// and outlives. Whatever a serializer does there costs only its own cells.
//
// A run describes each build and workload, verifies each row alone and against the
// baseline, and then times the verified cells in several batches. A batch is one fresh process in
// which the cells take turns or, where rows cannot share one, a process for each
// cell, among which the runner hands out the turns.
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

// A run is a plan on its way to a results file.
type run struct {
	Plan
	machine  results.Machine
	tables   []*table // one for each workload and link
	progress *tracker

	comparing time.Duration // what the checks against the baseline took
}

func newRun(plan Plan, report func(Progress)) *run {
	// Describing fills these in.
	plan.Builds, plan.Rows, plan.Serializers = slices.Clone(plan.Builds), slices.Clone(plan.Rows), slices.Clone(plan.Serializers)
	plan.Settings.Apart = plan.Settings.Apart || len(plan.otherBuilds()) > 0
	plan.Settings.Focus = plan.focus()
	return &run{
		Plan: plan, progress: newTracker(meanTime(plan.Settings), report),
		machine: results.Machine{OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: cpuid.CPU.BrandName, Cores: runtime.NumCPU()},
	}
}

// Run measures the plan. Once the timing has begun, it returns a file whatever
// the error: one that is marked Interrupted, and can be resumed.
// A plan of no workloads gives a file that describes the build.
func Run(ctx context.Context, plan Plan, report func(Progress)) (*results.File, error) {
	r := newRun(plan, report)
	if err := r.describe(ctx); err != nil {
		return nil, err
	}
	if err := r.verify(ctx); err != nil {
		return nil, err
	}
	if err := r.checkCompat(ctx); err != nil {
		return nil, err
	}
	r.restore()
	err := r.time(ctx)
	f := r.file()
	f.Interrupted = err != nil
	return f, err
}

// file returns the results as they stand.
func (r *run) file() *results.File {
	f := &results.File{
		Format: results.Format, Version: results.Version, Serbench: r.Release,
		Started: r.progress.started.UTC().Truncate(time.Second), Elapsed: time.Since(r.progress.started),
		Machine: r.machine, Settings: r.Settings, Serializers: r.Serializers, Rows: r.Rows, Shard: r.Shard,
		Comparing: r.comparing,
	}
	for _, t := range r.tables {
		w := t.workload
		w.Reference = t.samples[worker.Reference]
		f.Workloads = append(f.Workloads, w)
		f.Cells = append(f.Cells, t.cells()...)
	}
	if r.Resume != nil {
		f.Elapsed += r.Resume.Elapsed
		f.Comparing += r.Resume.Comparing
		f.Checks = r.Resume.Checks
	}
	return f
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
