package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/present/report"
)

// A Command measures with workers that it builds itself. It is declared in a package of its
// own, so that a program without it links none of its libraries. It gets the flags of "run".
type Command struct {
	*cobra.Command
	Teaser string // its line among the program's examples
	Run    func(m Measurement, args []string) error
}

// FileName is a flag that names a file.
func FileName(name *string) pflag.Value { return fileName{name} }

// NoArguments refuses any, and says what may have been meant.
var NoArguments = noArguments

func (a *app) adopt(c Command) *cobra.Command {
	var flags measureFlags
	a.addMeasureFlags(c.Command, &flags)
	c.RunE = func(cmd *cobra.Command, args []string) error {
		m, err := a.prepare(flags)
		if err != nil {
			return err
		}
		defer m.close()
		return c.Run(Measurement{m, cmd}, args)
	}
	return c.Command
}

// A Measurement is a [Command]'s run, whose flags and outputs have been checked.
type Measurement struct {
	m   *measurement
	cmd *cobra.Command
}

// Plan returns the rows and the settings that the flags ask for.
func (m Measurement) Plan() runner.Plan { return m.m.plan }

// Say writes one line to standard error.
func (m Measurement) Say(format string, args ...any) { m.m.say(format, args...) }

// Warn says each warning.
func (m Measurement) Warn(warnings ...string) { m.m.warn(warnings) }

// Print writes text where the report would go.
func (m Measurement) Print(text []byte) error { return m.m.output.write(text) }

// Spare refuses to go on if any output is the file that holds the values.
func (m Measurement) Spare(values fs.FileInfo) error {
	for _, d := range m.m.destinations() {
		if d.overwrites(values) {
			return fmt.Errorf("the results would overwrite %s, which holds the values; write them to another file", d.name)
		}
	}
	return nil
}

// Interruptible returns a context that Ctrl-C cancels, in place of ending the process.
func (m Measurement) Interruptible() (context.Context, context.CancelFunc) {
	return interruptible(m.cmd)
}

// Run measures a plan, reports it, and recommends a row.
func (m Measurement) Run(ctx context.Context, plan runner.Plan) error {
	m.m.plan = plan
	f, err := m.m.run(ctx)
	if err != nil {
		return err
	}
	return m.m.adviseBriefly(f)
}

// A step is how far a build has come.
type step struct {
	runner.Progress
	detail string
}

// Build shows the steps of work. One can take minutes from cold, so the clock keeps running.
// A log gets a line only at a new phase, or after a long silence.
func (m Measurement) Build(ctx context.Context, work func(progress func(phase, detail string, done float64)) error) error {
	const silence = 5 * time.Second
	steps, done := make(chan step), make(chan error)
	go func() {
		done <- work(func(phase, detail string, done float64) {
			select {
			case steps <- step{runner.Progress{Phase: phase, Done: done}, report.Clean(detail)}:
			case <-ctx.Done():
			}
		})
	}()
	defer m.m.progress.clear()
	var now, logged step
	var loggedAt time.Duration
	for started := time.Now(); ; {
		select {
		case now = <-steps:
		case <-time.After(time.Second):
		case err := <-done:
			if err != nil && ctx.Err() != nil {
				return exitError{exitInterrupted, errors.New("interrupted while building; nothing was measured")}
			}
			return err
		}
		switch elapsed := time.Since(started).Round(time.Second); {
		case m.m.progress.terminal:
			m.m.progress.draw(now.Progress, fmt.Sprintf("%v, %s", elapsed, now.detail))
		case now.Phase != logged.Phase || elapsed-loggedAt > silence:
			logged, loggedAt = now, elapsed
			m.Say("%s %s (%v)", now.Phase, now.detail, elapsed)
		}
	}
}
