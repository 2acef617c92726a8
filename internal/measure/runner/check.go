package runner

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A damaged message is a few hundred bytes, so it gets less than a plan allows.
const (
	damageTimeout = 2 * time.Second
	damageMemory  = 256 << 20
	mostTimeouts  = 5 // nothing is worse, so more would only add to the counts
)

// Check runs the named probes on the plan's rows, but for floors and blocked
// ones. If ctx is cancelled, it returns the rows that were finished, and the cause.
func Check(ctx context.Context, plan Plan, probes []string, report func(Progress)) ([]results.Check, error) {
	const mostAtOnce = 4 // each may grow to the memory limit
	rows := slices.DeleteFunc(slices.Clone(plan.Rows), func(r results.Row) bool {
		_, blocked := plan.Blocked[results.Variant(r.Name)]
		return blocked || results.IsFloor(r.Name)
	})
	checks := make([][]results.Check, len(rows))
	progress, finished := newTracker(0, report), 0

	var mutex sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	for i, row := range rows {
		group.Go(func() (err error) {
			if checks[i], err = plan.checkRow(ctx, row.Name, probes); err != nil {
				return fmt.Errorf("checking %s: %w", row.Name, err)
			}
			mutex.Lock()
			defer mutex.Unlock()
			finished++
			progress.update("checking", remaining(progress.started, float64(finished)/float64(len(rows))))
			return nil
		})
	}
	err := group.Wait()
	return slices.Concat(checks...), err
}

// Unmeasured returns the results file of a plan that has no workloads, for checks to go in.
func Unmeasured(ctx context.Context, plan Plan) (*results.File, error) {
	f, err := Run(ctx, plan, nil)
	if err != nil {
		return nil, err
	}
	return f, plan.call(ctx, worker.Request{Task: worker.CheckTask, Settings: plan.Settings}, func(event worker.Event) {
		if build := event.Description; build != nil {
			f.Machine.Go = build.Go
			for i, s := range f.Serializers {
				f.Serializers[i].Version = build.Of(s.Module)
			}
		}
	})
}

// An inquiry gathers the findings on one row, over as many workers as that takes.
type inquiry struct {
	Plan
	row      string
	findings map[string][]probe.Finding
}

func (p Plan) checkRow(ctx context.Context, row string, probes []string) ([]results.Check, error) {
	q := &inquiry{Plan: p, row: row, findings: map[string][]probe.Finding{}}
	shared := slices.DeleteFunc(slices.Clone(probes), func(name string) bool { return name == probe.StableBytes || probe.IsDamage(name) })
	if err := q.runShared(ctx, shared); err != nil {
		return nil, err
	}
	checks := make([]results.Check, len(probes))
	for i, name := range probes {
		var limits string
		var err error
		if name == probe.StableBytes {
			err = q.runApart(ctx, name)
		} else if probe.IsDamage(name) {
			limits, err = q.runDamage(ctx, name)
		}
		if err != nil {
			return nil, err
		}
		if checks[i] = probe.Judge(row, name, q.findings[name]); checks[i].Outcome != results.OutcomeUnsupported {
			checks[i].Detail += limits
		}
	}
	return checks, nil
}

// runShared runs probes of one trial each, and goes on in a new worker after any that kills one.
func (q *inquiry) runShared(ctx context.Context, probes []string) error {
	for len(probes) > 0 {
		if _, err := q.attempt(ctx, q.Settings, probes); err != nil {
			return err
		}
		probes = slices.DeleteFunc(probes, func(name string) bool { return len(q.findings[name]) > 0 })
	}
	return nil
}

// runApart gives each trial a worker of its own.
func (q *inquiry) runApart(ctx context.Context, name string) error {
	for range probe.StableBytesTrials {
		if _, err := q.attempt(ctx, q.Settings, []string{name}); err != nil {
			return err
		}
	}
	return nil
}

// runDamage goes on after each input that kills a worker. It returns the limits, as an end for the detail.
func (q *inquiry) runDamage(ctx context.Context, name string) (limits string, err error) {
	s := q.Settings
	s.Timeout, s.MemoryLimit = min(s.Timeout, damageTimeout), min(s.MemoryLimit, damageMemory)
	limits = fmt.Sprintf("; each may take %v and %d MiB", s.Timeout, s.MemoryLimit>>20)
	for timeouts := 0; timeouts < mostTimeouts; {
		if diedOnInput, err := q.attempt(ctx, s, []string{name}); err != nil || !diedOnInput {
			return limits, err
		}
		if findings := q.findings[name]; findings[len(findings)-1].Outcome == results.OutcomeTimeout {
			timeouts++
		}
	}
	return fmt.Sprintf("; no input was tried after %d timeouts%s", mostTimeouts, limits), nil
}

// attempt runs one worker from the first trial that has no finding. A death
// becomes the finding of the trial that was announced last.
func (q *inquiry) attempt(ctx context.Context, s results.Settings, probes []string) (diedOnInput bool, err error) {
	request := worker.Request{Task: worker.CheckTask, Row: q.row, Probes: probes, Batch: len(q.findings[probes[0]]), Settings: s}
	current, position := results.Check{Probe: probes[0]}, request.Batch
	record := func(outcome results.Outcome, detail string) {
		if current.Detail != "" && outcome != results.OutcomeError && outcome != results.OutcomeAccepted {
			detail = fmt.Sprintf("%s when %s: %s", outcome, current.Detail, detail)
		}
		q.findings[current.Probe] = append(q.findings[current.Probe][:position], probe.Finding{Outcome: outcome, Detail: detail})
	}
	err = q.call(ctx, request, func(event worker.Event) {
		switch c := event.Check; {
		case c == nil:
		case c.Outcome == "":
			current, position = *c, len(q.findings[c.Probe])
		default:
			record(c.Outcome, c.Detail)
		}
	})
	died, ok := errors.AsType[*deathError](err)
	if !ok {
		return false, err
	}
	record(died.outcome(s))
	return current.Detail != "", nil
}

// outcome names no flag, since the damage probes' limits have none.
func (e *deathError) outcome(s results.Settings) (results.Outcome, string) {
	switch {
	case e.status == results.Timeout:
		return results.OutcomeTimeout, fmt.Sprintf("no answer within %v", s.Timeout)
	case e.outOfMemory:
		return results.OutcomeCrashed, fmt.Sprintf("it asked for more than %d MiB", s.MemoryLimit>>20)
	}
	return results.OutcomeCrashed, strings.TrimPrefix(e.cause, "fatal error: ")
}
