package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
)

type checkFlags struct {
	measureFlags
	probes []string
}

func (a *app) checkCommand() *cobra.Command {
	flags := checkFlags{measureFlags: measureFlags{settings: runner.DefaultSettings()}}
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find out what each serializer loses, survives and tolerates",
		Long: `Check sends awkward values, changed schemas and damaged messages through the adapters that
are timed, and prints what came of each. It times nothing.

` + listProbes(),
		Example: `  serbench check                                 every base row, every probe
  serbench check -s json,cbor,protobuf           three serializers
  serbench check --probes add-field,'time-*'     some probes, by name or glob
  serbench check --probes damage -o damage.csv   one group, as CSV`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.check(cmd, flags) },
	}
	a.addRowFlags(cmd, &flags.rows)
	cmd.Flags().Var(namesValue(&flags.probes), "probes", "names, globs or groups (default all)")
	complete(cmd, "probes", probePatterns())
	flags.output.addTo(cmd, checkFormats)
	addSaveFlag(cmd, &flags.save)
	cmd.Flags().Var(seedValue(&flags.settings.Seed), "seed", "seed of the damage that damaged-byte does")
	return cmd
}

func (a *app) check(cmd *cobra.Command, flags checkFlags) error {
	probes, err := selectProbes(flags.probes)
	if err != nil {
		return err
	}
	m, err := a.prepare(flags.measureFlags)
	if err != nil {
		return err
	}
	defer m.close()
	m.plan.Rows = slices.DeleteFunc(m.plan.Rows, func(r results.Row) bool { return results.IsFloor(r.Name) })
	if len(m.plan.Rows) == 0 {
		return errors.New("the floors serialize nothing, so they cannot be checked; name a serializer")
	}
	m.plan.Serializers = catalog.Serializers(a.suite.Serializers, m.plan.Rows)
	ctx, stop := interruptible(cmd)
	defer stop()

	f, err := runner.Run(ctx, m.plan, nil)
	if err == nil {
		err = a.addChecks(ctx, f, catalog.Names(f.Rows), probes)
	}
	switch interrupted := ctx.Err() != nil; {
	case interrupted && (f == nil || len(f.Checks) == 0):
		return exitError{exitInterrupted, errors.New("interrupted before any row was checked; nothing was written")}
	case interrupted:
		f.Interrupted = true
		return errors.Join(exitError{exitInterrupted, errors.New("interrupted; the results hold the rows that were finished")}, m.deliverChecks(f))
	case err != nil:
		return exitError{exitFailed, err}
	}
	return m.deliverChecks(f)
}

// addChecks runs those of the probes that f lacks on the named rows, with this
// executable as the worker. It passes over rows that this executable does not
// have, unless one of the builds runs them. Whatever the error, f keeps the rows that were finished.
func (a *app) addChecks(ctx context.Context, f *results.File, rows, probes []string, builds ...runner.Build) error {
	known := slices.DeleteFunc(catalog.Names(catalog.Rows(a.suite.Serializers)), func(row string) bool { return !slices.Contains(rows, row) })
	for _, build := range builds {
		known = append(known, build.Rows...)
	}
	plan := runner.Plan{Settings: runner.DefaultSettings(), Builds: builds}
	plan.Settings.Seed = f.Settings.Seed
	plan.Rows, probes = f.Unchecked(known, probes)
	a.warn(probedElsewhere(f, plan.Rows))
	if len(plan.Rows) == 0 {
		return nil
	}

	a.say("checking %s with %s", english.Plural(len(plan.Rows), "row", ""), english.Plural(len(probes), "probe", ""))
	progress := newProgress(a.stderr)
	defer progress.clear()
	checks, err := runner.Check(ctx, plan, probes, progress.show)
	f.AddChecks(checks)
	return err
}

// deliverChecks leaves the last run as it is, since these results hold no times.
func (m *measurement) deliverChecks(f *results.File) error {
	var saveErr error
	if m.save != nil {
		saveErr = m.save.writeJSON(f)
	}
	return errors.Join(saveErr, m.output.writeChecks(f))
}

func (o output) writeChecks(f *results.File) error {
	switch o.format {
	case formatMarkdown:
		return o.write(report.ChecksMarkdown(f))
	case formatCSV:
		return o.write(report.ChecksCSV(f))
	case formatJSON, formatHTML:
		return o.writeReport(f)
	}
	return o.write(report.ChecksText(f, o.style()))
}
