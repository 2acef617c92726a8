package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/jsonfile"
	"github.com/serbench/serbench/internal/try"
	"github.com/serbench/serbench/serializer"
)

// Sources holds this project's module, for try to compile. Only the package
// at the module's root can embed it, so main sets it.
var Sources fs.FS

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
	m, err := a.prepare(flags.measureFlags)
	if err != nil {
		return err
	}
	defer m.close()
	opts, err := m.tryOptions(flags)
	if err != nil {
		return err
	}
	if opts.Target = target; isSample(target) {
		if opts.Sample, err = m.readSample(target, flags); err != nil {
			return err
		}
	}
	if flags.showType {
		return m.showType(opts.Sample)
	}
	return m.runTrial(cmd, opts)
}

// tryOptions returns all but the target.
func (m *measurement) tryOptions(flags tryFlags) (opts try.Options, err error) {
	const startUp = 10 * time.Second // as a worker has, beyond the timeout
	opts = try.Options{
		Peek: flags.peek, Emit: flags.emit, Func: flags.function,
		Seed: flags.settings.Seed, Timeout: flags.settings.Timeout + startUp,
		Rows: m.plan.Rows, Serializers: m.suite.Serializers, Backends: serializer.Backends(),
		Compress: len(m.plan.Settings.Compress) > 0, Sources: Sources,
	}
	if opts.Dir, err = os.Getwd(); err != nil {
		return opts, fmt.Errorf("cannot find the current folder: %w", err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return opts, fmt.Errorf("try builds in your cache folder, but %w; set one", err)
	}
	opts.Cache = filepath.Join(cache, "serbench")
	if flags.data != "" && flags.function != "" {
		return opts, errors.New("--data and --func both give the values; leave one out")
	}
	if flags.data != "" {
		opts.Data, err = m.dataFile(flags.data, flags.whole)
	}
	return opts, err
}

// dataFile refuses now what would otherwise show only after a build, or destroy the data.
func (m *measurement) dataFile(name string, whole bool) (*try.Data, error) {
	data := &try.Data{Name: name, Read: func(isList bool) (*jsonfile.Sample, error) {
		return jsonfile.Read(name, jsonfile.Options{Whole: whole || isList, Seed: m.plan.Settings.Seed})
	}}
	info, err := os.Stat(name)
	if name == "-" {
		data.Name, info, err = "standard input", statStream(os.Stdin), nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; name a JSON or JSON Lines file", name, cause(err))
	}
	for _, d := range []*destination{m.output.destination, m.save} {
		if d != nil && os.SameFile(d.info, info) && info.Mode().IsRegular() {
			return nil, fmt.Errorf("the results would overwrite %s, which holds the values; write them to another file", d.name)
		}
	}
	return data, nil
}

// runTrial builds a worker for the target, and measures with it.
func (m *measurement) runTrial(cmd *cobra.Command, opts try.Options) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	steps := showSteps(m.progress)
	opts.Progress = steps.show
	trial, err := try.Build(ctx, opts)
	steps.stop()
	if err != nil && ctx.Err() != nil {
		return exitError{exitInterrupted, errors.New("interrupted while building; nothing was measured")}
	} else if err != nil {
		return err
	}
	defer trial.Close()

	if trial.Printed != "" {
		m.say("your code printed: %s", trial.Printed)
	}
	for _, warning := range trial.Warnings {
		m.say("warning: %s", warning)
	}
	if opts.Emit != "" {
		if opts.Sample != nil {
			trial.Emitted = append(trial.Emitted, "the inferred type")
		}
		m.say("wrote to %s: %s", opts.Emit, cmp.Or(strings.Join(trial.Emitted, ", "), "nothing, since none of these rows has generated code"))
	}
	m.plan.Worker, m.plan.Workloads, m.plan.Blocked = trial.Worker, []string{trial.Workload}, trial.Blocked
	m.warnings = trial.Warnings
	f, err := m.run(ctx)
	if err != nil {
		return err
	}
	return m.adviseBriefly(f)
}
