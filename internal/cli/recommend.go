package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/recommend"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
)

type recommendFlags struct {
	needs     recommend.Needs
	workloads []string
	output    outputFlags
	baseline  string
}

func (a *app) recommendCommand() *cobra.Command {
	flags := recommendFlags{needs: recommend.DefaultNeeds()}
	cmd := &cobra.Command{
		Use:   "recommend [RESULTS]",
		Short: "Choose a serializer under your constraints",
		Long: `Recommend picks the row that costs the least for one write and its reads, where the message
crosses the link once for the write and once for each read. RESULTS defaults to the last run,
and "-" is standard input. It exits 1 if no row qualifies.

--require takes these, and runs the probes that the results lack:
` + listRequirements() + `  any probe        such as nan, add-field or rename/old-reader; see "serbench check --help"`,
		Example: `  serbench recommend --require exact,evolution                  from the last run or try
  serbench recommend --bandwidth 100Mbit --reads-per-write 10   for a cache in another region
  serbench recommend run.json -w data --optimize size           the smallest, on one workload
  serbench recommend --rate 5000 -f json                        with cores and GB per day`,
		Args: func(cmd *cobra.Command, args []string) error { return noArguments(cmd, args[min(len(args), 1):]) },
		RunE: func(cmd *cobra.Command, args []string) error { return a.recommend(cmd, args, flags) },
	}
	addNeedsFlags(cmd, &flags.needs, recommend.Goals(a.compressorNames()))
	a.addWorkloadFlag(cmd, &flags.workloads, "names, globs or groups (default those that every row was run on)")
	a.addBaselineFlag(cmd, &flags.baseline)
	flags.output.addTo(cmd, []string{formatText, formatMarkdown, formatJSON})
	return cmd
}

func listRequirements() (list string) {
	for _, r := range requirement.Named {
		list += fmt.Sprintf("  %-17s%s\n", r.Name, r.Meaning)
	}
	return list
}

func (a *app) recommend(cmd *cobra.Command, args []string, flags recommendFlags) error {
	needs, err := flags.needs.Checked(a.compressorNames()...)
	if err != nil {
		return err
	}
	needs.EveryWorkload = flags.workloads != nil
	s, err := readResults(args)
	if err != nil {
		return err
	}
	f, err := a.narrow(s.File, catalog.Filter{}, flags.workloads)
	if err != nil {
		return fmt.Errorf("in %s: %w", s.name, err)
	}
	if err := setBaseline(f, flags.baseline); err != nil {
		return err
	}
	out, err := a.openOutput(flags.output, s)
	if err != nil {
		return err
	}
	defer out.close()

	ctx, stop := interruptible(cmd)
	defer stop()
	err = a.runLacking(ctx, f, needs)
	if len(args) == 0 {
		a.keepChecks(s, f)
	}
	if ctx.Err() != nil {
		return exitError{exitInterrupted, errors.New("interrupted while probing; nothing was recommended")}
	} else if err != nil {
		return exitError{exitFailed, err}
	}
	advice, err := recommend.Advise(f, needs)
	if err != nil {
		return fmt.Errorf("cannot recommend from %s: %w", s.name, err)
	}
	if err := out.writeAdvice(advice); err != nil || advice.Winner != nil {
		return err
	}
	return exitError{exitFailed, errors.New("no row qualifies; the answer says what to change")}
}

// runLacking adds to f the probes that could change the answer, until no more can be run.
func (a *app) runLacking(ctx context.Context, f *results.File, needs recommend.Needs) error {
	for held := -1; len(f.Checks) > held; {
		held = len(f.Checks)
		rows, probes := recommend.Lacking(f, needs)
		if err := a.addChecks(ctx, f, rows, probes); err != nil {
			return err
		}
	}
	return nil
}

// keepChecks adds to the last run, unless another run has taken its place meanwhile.
func (a *app) keepChecks(last saved, probed *results.File) {
	if now, err := os.Stat(last.name); err != nil || !os.SameFile(now, last.info) ||
		!now.ModTime().Equal(last.info.ModTime()) || len(probed.Checks) == len(last.Checks) {
		return
	}
	last.Checks, last.Probes = probed.Checks, probed.Probes
	if err := keepLastRun(last.File); err != nil {
		a.say("warning: the probes could not be kept with the last run, and will be run again: %v", err)
	}
}

func (o output) writeAdvice(advice *recommend.Advice) error {
	if o.format == formatJSON {
		return o.writeJSON(advice)
	}
	return o.writeDocument(advice.Document())
}

// adviseBriefly follows a report. It keeps off standard output if a program may be reading that.
func (m *measurement) adviseBriefly(f *results.File) error {
	advice, err := recommend.Advise(f, recommend.DefaultNeeds())
	if err != nil {
		m.say("no recommendation from this run: %v", err)
		return nil
	}
	to := &destination{name: standardOutput, stream: m.stdout}
	forPeople := m.output.format == formatText || m.output.format == formatMarkdown
	switch {
	case !forPeople || m.save != nil && m.save.stream == m.stdout:
		to = &destination{name: "standard error", stream: m.stderr}
	case m.output.format == formatMarkdown && m.output.stream == m.stdout:
		return to.write(append([]byte("\n"), advice.Brief().Markdown()...))
	}
	return to.write(append([]byte("\n"), advice.Brief().Text(to.style())...))
}
