// Package trycmd is the command "serbench try". It turns flags into a request for package try.
package trycmd

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/source"
)

type flags struct {
	source.Request
	peek, emit string
	showType   bool
}

// New returns the command, which makes its workers with b.
func New(b try.Builder) cli.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "try TARGET",
		Short: "Measure serializers on a Go type of your own, or on a JSON sample",
		Long: `Try measures every serializer on your type, schema compilers included, and reports as "run" does.
TARGET is ./folder.Type or import/path.Type. Run it inside your module, which it leaves untouched.

The values come from --data, from --func, or else are made up from the seed.

TARGET may also be a JSON or JSON Lines file, or "-" for standard input. A Go type is then inferred
from it, and no module is needed.`,
		Example: `  serbench try ./internal/order.Order                        on made-up values
  serbench try ./internal/order.Order --data orders.jsonl    on real ones
  serbench try './pkg.Page[Item]' --func Samples             on what a function returns
  serbench try ./pkg.Event -s protobuf --emit eventpb        and keep the generated code
  serbench try response.json                                 with no Go code at all`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("try needs a type or a sample, as in `serbench try ./internal/order.Order` or `serbench try response.json`")
			}
			return cli.NoArguments(cmd, args[1:])
		},
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if f.showType {
				return cmd.Flags().Set("format", "txt") // a file's extension names no report here
			}
			return nil
		},
	}
	cmd.Flags().Var(cli.FileName(&f.Data), "data", `JSON or JSON Lines to take the values from; "-" is standard input`)
	cmd.Flags().StringVar(&f.Func, "func", "", "the `NAME` of a function that returns a slice of values")
	cmd.Flags().StringVar(&f.peek, "peek", "", "the `FIELD` that peek reads, such as Head.Time (default an id, or the first scalar)")
	cmd.Flags().StringVar(&f.emit, "emit", "", "write the schemas and converters to `DIR`")
	cmd.Flags().BoolVar(&f.Whole, "whole", false, "take a top-level JSON array as one message, not as many")
	cmd.Flags().BoolVar(&f.showType, "show-type", false, "print the type inferred from a JSON sample, and stop")
	return cli.Command{
		Command: cmd,
		Teaser:  "serbench try ./internal/order.Order       every serializer on a type of your own",
		Run: func(m cli.Measurement, args []string) error {
			f.Target, f.Seed = args[0], m.Plan().Settings.Seed
			return f.run(m, b)
		},
	}
}

func (f flags) run(m cli.Measurement, b try.Builder) error {
	if f.Whole && f.Data == "" && !f.IsSample() {
		m.Warn("--whole does nothing without --data or a JSON sample")
	}
	// Ctrl-C is not caught yet, so that it still ends a wait for standard input.
	s, err := source.Open(f.Request)
	if err == nil && s.Data != nil {
		err = m.Spare(s.Data.File)
	}
	switch {
	case err != nil:
		return err
	case !f.showType:
		return f.measure(m, b, try.Request{Source: s, Peek: f.peek, Plan: m.Plan()})
	case s.Inferred == nil:
		return errors.New("--show-type prints the type inferred from a JSON sample, but the target names a Go type")
	}
	m.Warn(s.Warnings...)
	return m.Print(s.Inferred)
}

func (f flags) measure(m cli.Measurement, b try.Builder, r try.Request) (err error) {
	if f.emit != "" {
		if r.Emit, err = filepath.Abs(f.emit); err != nil {
			return err
		}
	}
	ctx, stop := m.Interruptible()
	defer stop()
	var trial *try.Trial
	err = m.Build(ctx, func(progress func(phase, detail string, done float64)) (err error) {
		r.Progress = progress
		trial, err = b.Prepare(ctx, r)
		return err
	})
	if err != nil {
		return err
	}
	defer trial.Close()

	if trial.Printed != "" {
		m.Say("your code printed: %s", trial.Printed)
	}
	m.Warn(trial.Plan.Warnings...)
	if f.emit != "" {
		if r.Source.Inferred != nil {
			trial.Emitted = append(trial.Emitted, "the inferred type")
		}
		m.Say("wrote to %s: %s", f.emit, cmp.Or(strings.Join(trial.Emitted, ", "), "nothing, since none of these rows has generated code"))
	}
	return m.Run(ctx, trial.Plan)
}
