package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// A Command measures one target, with workers that it builds itself. It is declared in a package
// of its own, so that a program without it links none of its libraries. It gets the flags of "run".
type Command struct {
	*cobra.Command
	Teaser   string // its line among the program's examples
	NoTarget string // the error if none is given
	Run      func(m Measurement, target string) error

	// Act, in place of Run, is for a command that is no measurement. It has only its own flags.
	Act func(s Session, args []string) error
}

// FileName is a flag that names a file.
func FileName(name *string) pflag.Value { return fileName{name} }

func (a *app) adopt(c Command) *cobra.Command {
	if c.Act != nil {
		c.RunE = func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New(c.NoTarget)
			}
			return c.Act(Session{a, cmd, newProgress(a.stderr)}, args)
		}
		return c.Command
	}
	flags := measureFlags{hasTarget: true}
	a.addMeasureFlags(c.Command, &flags)
	c.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New(c.NoTarget)
		} else if len(args) > 1 {
			return noArguments(cmd, args[1:])
		}
		m, err := a.prepare(flags)
		if err != nil {
			return err
		}
		defer m.close()
		return c.Run(Measurement{m.plan, m, cmd}, args[0])
	}
	return c.Command
}

// A Measurement is a [Command]'s run, whose flags and outputs have been checked.
type Measurement struct {
	Plan runner.Plan // the rows and the settings that they ask for

	m   *measurement
	cmd *cobra.Command
}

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

// Built is a plan whose workers are ready.
type Built struct {
	Plan  runner.Plan
	Notes []string // for the user alone
	Close func()

	// Private has some of the plan's warnings in words that only the user may see.
	Private map[string]string

	// Footprints adds those of the rows to the file that the plan gave.
	Footprints func(ctx context.Context, f *results.File, progress func(phase, detail string, done float64)) error
}

// A Builder makes the workers of a plan. It says each step, with how much is done from 0 to 1.
type Builder func(ctx context.Context, plan runner.Plan, progress func(phase, detail string, done float64)) (Built, error)

// Run builds, measures, reports, and recommends a row. From here on, Ctrl-C is caught.
func (m Measurement) Run(build func(ctx context.Context, progress func(phase, detail string, done float64)) (Built, error)) error {
	ctx, stop := interruptible(m.cmd)
	defer stop()
	built, err := m.m.build(ctx, m.cmd, build)
	if err != nil {
		return err
	}
	defer built.Close()
	f, err := m.m.run(ctx)
	if err != nil {
		return err
	}
	return m.m.adviseBriefly(f)
}

// build shows the steps of a build and says its warnings, and the measurement takes its plan. The caller closes it.
func (m *measurement) build(ctx context.Context, cmd *cobra.Command, build func(context.Context, func(string, string, float64)) (Built, error)) (built Built, err error) {
	err = Session{m.app, cmd, m.progress}.do(ctx, func(ctx context.Context, progress func(string, string, float64)) (err error) {
		built, err = build(ctx, progress)
		return err
	}, "interrupted while building; nothing was measured")
	if err != nil {
		return built, err
	}
	for _, warning := range built.Plan.Warnings {
		m.say("warning: %s", cmp.Or(built.Private[warning], warning))
	}
	for _, note := range built.Notes {
		m.say("%s", note)
	}
	m.plan, m.built = built.Plan, built
	return built, nil
}
