package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/build/trial"
)

type tryFlags struct {
	measureFlags
	data, function, peek, emit string
	whole, showType            bool
}

func (a *app) tryCommand() *cobra.Command {
	var flags tryFlags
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
			return noArguments(cmd, args[1:])
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.try(cmd, args[0], flags) },
	}
	cmd.Flags().Var(fileName{&flags.data}, "data", `JSON or JSON Lines to take the values from; "-" is standard input`)
	cmd.Flags().StringVar(&flags.function, "func", "", "the `NAME` of a function that returns a slice of values")
	cmd.Flags().StringVar(&flags.peek, "peek", "", "the `FIELD` that peek reads, such as Head.Time (default an id, or the first scalar)")
	cmd.Flags().StringVar(&flags.emit, "emit", "", "write the schemas and converters to `DIR`")
	cmd.Flags().BoolVar(&flags.whole, "whole", false, "take a top-level JSON array as one message, not as many")
	cmd.Flags().BoolVar(&flags.showType, "show-type", false, "print the type inferred from a JSON sample, and stop")
	a.addMeasureFlags(cmd, &flags.measureFlags)
	return cmd
}

func (a *app) try(cmd *cobra.Command, target string, flags tryFlags) error {
	if flags.showType {
		flags.output.format = formatText // a file's extension names no report here
	}
	if flags.whole && flags.data == "" && !isSample(target) {
		a.say("warning: --whole does nothing without --data or a JSON sample")
	}
	m, err := a.prepare(flags.measureFlags)
	if err != nil {
		return err
	}
	defer m.close()
	request := trial.Request{
		Target: target, IsSample: isSample(target), Plan: m.plan,
		Data: flags.data, Func: flags.function, Peek: flags.peek, Emit: flags.emit, Whole: flags.whole,
	}
	if err := m.checkSource(request); err != nil {
		return err
	}
	if flags.showType && !request.IsSample {
		return errors.New("--show-type prints the type inferred from a JSON sample, but the target names a Go type")
	}
	// Ctrl-C is not caught yet, so that it still ends a wait for standard input.
	subject, err := a.openTarget(request)
	if err != nil {
		return err
	}
	if flags.showType {
		m.warn(subject.Warnings)
		return m.output.write(subject.Source)
	}
	return m.runTrial(cmd, request, subject)
}

// isSample tells a file from a type. A file that is missing still counts, so that the error can say so.
func isSample(target string) bool {
	if info, err := os.Stat(target); err == nil {
		return !info.IsDir()
	}
	return target == "-" || slices.Contains([]string{".json", ".jsonl", ".ndjson", ".geojson", ".gz"}, filepath.Ext(target))
}

// checkSource refuses now what would otherwise show only after a build, or destroy the data.
func (m *measurement) checkSource(r trial.Request) error {
	name := r.Data
	switch {
	case r.Data != "" && r.Func != "":
		return errors.New("--data and --func both give the values; leave one out")
	case r.IsSample && (r.Data != "" || r.Func != ""):
		return errors.New("a JSON sample gives its own values; leave out --data and --func, or name a Go type")
	case r.IsSample:
		name = r.Target
	case r.Data == "":
		return nil
	}
	info, err := os.Stat(name)
	if name == "-" {
		info, err = statStream(os.Stdin), nil
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w; name a JSON or JSON Lines file", name, cause(err))
	}
	for _, d := range m.destinations() {
		if d.overwrites(info) {
			return fmt.Errorf("the results would overwrite %s, which holds the values; write them to another file", d.name)
		}
	}
	return nil
}

// runTrial builds a worker for the target, and measures with it.
func (m *measurement) runTrial(cmd *cobra.Command, r trial.Request, subject *trial.Subject) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	steps := showSteps(m.progress)
	w, release, err := subject.Build(ctx, steps.show)
	steps.stop()
	if err != nil && ctx.Err() != nil {
		return exitError{exitInterrupted, errors.New("interrupted while building; nothing was measured")}
	} else if err != nil {
		return err
	}
	defer release()

	if w.Printed != "" {
		m.say("your code printed: %s", w.Printed)
	}
	m.warn(w.Warnings)
	if r.Emit != "" {
		if r.IsSample {
			w.Emitted = append(w.Emitted, "the inferred type")
		}
		m.say("wrote to %s: %s", r.Emit, cmp.Or(strings.Join(w.Emitted, ", "), "nothing, since none of these rows has generated code"))
	}
	m.plan.Worker, m.plan.Workloads, m.plan.Blocked = w.Path, []string{w.Workload}, w.Blocked
	m.plan.Warnings = w.Warnings
	f, err := m.run(ctx)
	if err != nil {
		return err
	}
	return m.adviseBriefly(f)
}
