package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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

// An inquiry gathers what the trials on one row found, over as many workers as that takes.
type inquiry struct {
	Plan
	row      string
	findings map[string][]results.CheckPart // by probe
}

func (p Plan) checkRow(ctx context.Context, row string, probes []string) ([]results.Check, error) {
	q := &inquiry{Plan: p, row: row, findings: map[string][]results.CheckPart{}}
	if err := q.runShared(ctx, slices.DeleteFunc(slices.Clone(probes), probe.HasKinds)); err != nil {
		return nil, err
	}
	checks := make([]results.Check, len(probes))
	for i, name := range probes {
		var limits string
		if probe.HasKinds(name) {
			var err error
			if limits, err = q.runAlone(ctx, name); err != nil {
				return nil, err
			}
		}
		checks[i] = probe.Judge(row, name, q.findings[name])
		if checks[i].Outcome != results.OutcomeUnsupported {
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

// runAlone runs a probe of many trials. For a damage probe it returns the limits, as an end for the detail.
func (q *inquiry) runAlone(ctx context.Context, name string) (limits string, err error) {
	s := q.Settings
	if probe.IsDamage(name) {
		s.Timeout, s.MemoryLimit = min(s.Timeout, damageTimeout), min(s.MemoryLimit, damageMemory)
		limits = fmt.Sprintf("; each may take %v and %d MiB", s.Timeout, s.MemoryLimit>>20)
	}
	for timeouts := 0; timeouts < mostTimeouts; {
		if more, err := q.attempt(ctx, s, []string{name}); err != nil || !more {
			return limits, err
		}
		if findings := q.findings[name]; findings[len(findings)-1].Outcome == results.OutcomeTimeout {
			timeouts++
		}
	}
	// What is left was not tried, so the timeout has to count for every type.
	last := &q.findings[name][len(q.findings[name])-1]
	last.Kind = ""
	return fmt.Sprintf("; no input was tried after %d timeouts%s", mostTimeouts, limits), nil
}

// attempt runs one worker from the first trial that has no finding, and reports whether
// trials are left. A death becomes the finding of the trial that was announced last.
func (q *inquiry) attempt(ctx context.Context, s results.Settings, probes []string) (more bool, err error) {
	request := worker.Request{Task: worker.CheckTask, Row: q.row, Probes: probes, Batch: len(q.findings[probes[0]]), Settings: s}
	name, position := probes[0], request.Batch
	var announced results.CheckPart
	record := func(outcome results.Outcome, detail string) {
		if announced.Detail != "" && outcome != results.OutcomeError && outcome != results.OutcomeAccepted {
			detail = fmt.Sprintf("%s when %s: %s", outcome, announced.Detail, detail)
		}
		q.findings[name] = append(q.findings[name][:position], results.CheckPart{Kind: announced.Kind, Outcome: outcome, Detail: detail})
	}
	err = q.call(ctx, request, func(event worker.Event) {
		if event.Check == nil {
			return
		}
		if part := event.Check.Parts[0]; part.Outcome != "" {
			record(part.Outcome, part.Detail)
		} else {
			name, announced, more = event.Check.Probe, part, event.Progress < 1
			position = len(q.findings[name])
		}
	})
	if died, ok := errors.AsType[*deathError](err); ok && !died.starting {
		record(died.outcome(s))
		return more, nil
	}
	return more, err
}

// outcome names no flag, since the damage probes' limits have none.
func (e *deathError) outcome(s results.Settings) (results.Outcome, string) {
	switch {
	case e.status == results.Timeout:
		return results.OutcomeTimeout, fmt.Sprintf("no answer within %v", s.Timeout)
	case e.outOfMemory:
		return results.OutcomeCrashed, fmt.Sprintf("it asked for more than %d MiB", s.MemoryLimit>>20)
	}
	return results.OutcomeCrashed, strings.TrimPrefix(e.cause.Full, "fatal error: ")
}
