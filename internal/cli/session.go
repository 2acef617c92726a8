package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// A Session is what a [Command] has of the program while it runs.
type Session struct {
	app      *app
	cmd      *cobra.Command
	progress *progress
}

// Exit returns an error that ends the program with a code. Any other ends it with 2.
func Exit(code int, err error) error { return exitError{code, err} }

// Say writes one line to standard error.
func (s Session) Say(format string, args ...any) { s.app.say(format, args...) }

// Warn says each warning.
func (s Session) Warn(warnings ...string) { s.app.warn(warnings) }

// Select returns the rows that a filter picks.
func (s Session) Select(f catalog.Filter) ([]results.Row, error) { return f.Select(s.app.rows()) }

// Work is a task that says each step, with how much is done from 0 to 1.
type Work func(ctx context.Context, progress func(phase, detail string, done float64)) error

// Do shows the steps of work, and catches Ctrl-C meanwhile. The error then says what the interruption left.
func (s Session) Do(work Work, left string) error {
	ctx, stop := interruptible(s.cmd)
	defer stop()
	return s.do(ctx, work, "interrupted; "+left)
}

func (s Session) do(ctx context.Context, work Work, interrupted string) error {
	steps, done := make(chan step), make(chan error)
	go func() {
		done <- work(ctx, func(phase, detail string, done float64) {
			steps <- step{runner.Progress{Phase: phase, Done: done}, document.Clean(detail)}
		})
	}()
	err := s.showSteps(ctx, steps, done)
	if err != nil && ctx.Err() != nil {
		return exitError{exitInterrupted, errors.New(interrupted)}
	}
	return err
}

// A step is how far a build has come.
type step struct {
	runner.Progress
	detail string
}

// showSteps returns the build's error. One step can take minutes from cold, so the
// clock keeps running. A log gets a line only at a new phase, or after a long silence.
func (s Session) showSteps(ctx context.Context, steps <-chan step, done <-chan error) error {
	const silence = 5 * time.Second
	defer s.progress.clear()
	var now, logged step
	var loggedAt time.Duration
	for started, cancelled := time.Now(), false; ; cancelled = ctx.Err() != nil {
		select {
		case now = <-steps:
		case err := <-done:
			return err
		case <-time.After(time.Second):
			if cancelled { // it has had its second to tidy up; standard input may never end
				return ctx.Err()
			}
		}
		switch elapsed := time.Since(started).Round(time.Second); {
		case s.progress.terminal:
			s.progress.draw(now.Progress, fmt.Sprintf("%v, %s", elapsed, now.detail))
		case now.Phase != logged.Phase || elapsed-loggedAt > silence:
			logged, loggedAt = now, elapsed
			s.Say("%s %s (%v)", now.Phase, now.detail, elapsed)
		}
	}
}
