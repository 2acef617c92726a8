package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

var errNothingTimed = exitError{exitFailed, errors.New("no serializer could be timed; the report says why")}

// measureFlags are those of every command that measures.
type measureFlags struct {
	rows       catalog.Filter
	output     outputFlags
	save       string
	settings   results.Settings
	links      []results.Link
	profile    profileFlags
	resume     string
	keepValues bool
	hasTarget  bool // the command is a [Command]
	given      func(flag string) bool
}

func (a *app) addMeasureFlags(cmd *cobra.Command, f *measureFlags) {
	a.addRowFlags(cmd, &f.rows)
	f.output.addTo(cmd, reportFormats)
	addSaveFlag(cmd, &f.save)
	cmd.Flags().Var(fileName{&f.resume}, "resume", `finish the interrupted run in this results file, or the "last" one`)
	cmd.Flags().BoolVar(&f.keepValues, "keep-values", false, "let saved and shared outputs quote your own values in notes")
	f.given = cmd.Flags().Changed
	f.settings = runner.DefaultSettings()
	cmd.Flags().Var(linksValue(&f.links), "throughput", "time through links, in MiB/s or with a unit: max,250,1Gbit")
	cmd.Flags().Var(namesValue(&f.settings.Compress), "compress", "also compress each message: "+strings.Join(a.compressorNames(), ", "))
	complete(cmd, "compress", a.compressorNames())
	a.addBaselineFlag(cmd, &f.settings.Baseline)
	cmd.Flags().BoolVar(&f.settings.Check, "check", false, "also run the probes of \"serbench check\", and keep their outcomes")
	addLoadFlags(cmd, &f.settings)
	a.addFootprintFlag(cmd, &f.settings)
	addSettingsFlags(cmd, &f.settings)
	f.settings.Focus = runner.DefaultFocus()
	cmd.Flag("time").Usage = "time for each cell; by default, rows far behind get less"
	f.profile.addTo(cmd)
}

// A measurement is a run whose flags and outputs have been checked.
type measurement struct {
	*app
	plan       runner.Plan // the command adds its Workloads and Builds
	progress   *progress   // the command may show work of its own before run
	output     output
	save       *destination // nil without --save
	profiles   []profile
	keepValues bool
	probers    []runner.Build // the plan's builds, if they have code for the probes
	built      Built          // zero unless the command built workers
}

// prepare refuses whatever can be refused before any time is spent.
// The caller closes the measurement.
func (a *app) prepare(f measureFlags) (*measurement, error) {
	var earlier *results.File
	if f.resume != "" {
		var err error
		if earlier, err = a.resumed(&f); err != nil {
			return nil, err
		}
	} else if f.settings.Focus.On() && f.given("time") {
		f.settings.Focus = results.Focus{}
	}
	if err := checkSettings(f.settings); err != nil {
		return nil, err
	}
	f.rows.AnyVersion = a.versions != nil
	if err := f.settleLoad(); err != nil {
		return nil, err
	}
	rows, err := f.selectRows(a.rows())
	if err != nil {
		return nil, err
	}
	a.warn(f.rows.Warnings(rows))
	if f.settings.Compress, err = a.knownCompressors(f.settings.Compress); err != nil {
		return nil, err
	}
	var standby []string
	if f.hasTarget {
		rows, standby = f.rows.WithStandby(rows, a.rows())
	}
	if f.settings.Baseline != "" {
		rows = f.withBaseline(rows, a.rows())
		if f.settings.Baseline, err = baselineAmong(rows, f.settings.Baseline); err != nil {
			return nil, err
		}
		standby = slices.DeleteFunc(standby, func(row string) bool { return row == f.settings.Baseline })
	}
	if a.setup != nil {
		for i := range rows {
			rows[i].Setup = a.setup(rows[i].Name)
		}
	}
	m := &measurement{app: a, progress: newProgress(a.stderr), keepValues: f.keepValues}
	m.plan = runner.Plan{
		Rows: rows, Serializers: catalog.Serializers(a.suite.Serializers, rows), Settings: f.settings, Links: f.links,
		Standby: standby, Release: version(), Journal: m.newJournal(),
	}
	if earlier != nil {
		m.plan = m.plan.Resuming(earlier)
	}
	if err = m.openOutputs(f); err == nil {
		err = m.openProfiles(f.profile)
	}
	if err != nil {
		m.close()
		return nil, err
	}
	return m, nil
}

// withBaseline adds a baseline such as cbor+defaults to the rows. Without a target, what -s names is taken as it is.
func (f measureFlags) withBaseline(rows, all []results.Row) []results.Row {
	named, _ := catalog.Filter{Serializers: []string{f.settings.Baseline}, AnyVersion: f.rows.AnyVersion}.Select(all) // baselineAmong tells of an error
	_, missing := baselineAmong(rows, f.settings.Baseline)
	if len(f.rows.Serializers) > 0 && (!f.hasTarget || missing == nil) || len(named) != 1 || slices.Contains(catalog.Names(rows), named[0].Name) {
		return rows
	}
	return append(rows, named[0])
}

func (m *measurement) openOutputs(f measureFlags) (err error) {
	if m.output, err = m.openOutput(f.output); err != nil || f.save == "" {
		return err
	}
	if m.save, err = m.open(f.save); err != nil {
		return err
	}
	if m.save.collides(m.output.destination) {
		return fmt.Errorf("the report and --save would both go to %s; name two files, or use -f json alone", f.save)
	}
	return nil
}

// destinations returns every place that has been opened for writing so far.
func (m *measurement) destinations() []*destination {
	all := []*destination{m.output.destination, m.save}
	for _, p := range m.profiles {
		all = append(all, p.to)
	}
	return slices.DeleteFunc(all, func(d *destination) bool { return d == nil })
}

func (m *measurement) close() {
	m.progress.clear()
	for _, d := range m.destinations() {
		d.close()
	}
}

// run measures the plan, saves and reports it, and returns the error that
// the command ends with. The file is nil if there was nothing to report.
func (m *measurement) run(ctx context.Context) (*results.File, error) {
	if err := m.checkProfiled(); err != nil {
		return nil, err
	}
	rows := slices.DeleteFunc(catalog.Names(m.plan.Rows), func(row string) bool { return slices.Contains(m.plan.Standby, row) })
	m.say("measuring %s on %s", english.Plural(len(rows), "row", ""), english.Plural(len(m.plan.Workloads), "workload", ""))
	f, runErr := runner.Run(ctx, m.plan, m.progress.show)
	m.progress.clear()
	// The probes come after the timing, so that whatever stops them loses no time that was measured.
	if runErr == nil && f.Settings.Check && (f.Shard == nil || f.Shard.HasProbes()) {
		runErr = m.addChecks(ctx, f, catalog.Names(f.Rows), probe.Names(), m.probers...)
		f.Interrupted = ctx.Err() != nil
	}
	if runErr == nil && f.Settings.Footprint {
		runErr = m.addFootprints(ctx, f)
		f.Interrupted = ctx.Err() != nil
	}
	if f == nil || f.Interrupted && !f.AnyTimed() {
		if ctx.Err() != nil {
			return nil, exitError{exitInterrupted, errors.New("interrupted before anything was timed; nothing was written")}
		}
		return nil, exitError{exitFailed, runErr}
	}
	switch err := m.deliver(f); {
	case err != nil:
		return f, err
	case f.Interrupted && ctx.Err() != nil:
		return f, exitError{exitInterrupted, errors.New("interrupted; " + m.resumeHint())}
	case f.Interrupted:
		return f, exitError{exitFailed, fmt.Errorf("%w; %s", runErr, m.resumeHint())}
	case runErr != nil:
		return f, exitError{exitFailed, runErr}
	case !f.AnyTimed() && f.Shard == nil: // another shard may have timed something
		return f, errNothingTimed
	}
	return f, m.writeProfiles(ctx, f)
}
