package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

type reportFlags struct {
	rows      catalog.Filter
	workloads []string
	output    outputFlags
	baseline  string
}

func (a *app) reportCommand() *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:   "report [RESULTS]",
		Short: "Show saved results, or the last run, in any format",
		Long: `Report renders a results file without measuring anything. RESULTS defaults to the last run,
and "-" is standard input. Rows that the filters keep are ranked again among themselves.`,
		Example: `  serbench report                           the last run
  serbench report --features text -w data   part of it
  serbench report run.json -o run.md        a saved run, as Markdown
  serbench report -f bench > new.txt        for benchstat`,
		Args: func(cmd *cobra.Command, args []string) error { return noArguments(cmd, args[min(len(args), 1):]) },
		RunE: func(_ *cobra.Command, args []string) error { return a.report(args, flags) },
	}
	a.addWorkloadFlag(cmd, &flags.workloads, "names, globs or groups (default all that were measured)")
	a.addRowFlags(cmd, &flags.rows)
	a.addBaselineFlag(cmd, &flags.baseline)
	flags.output.addTo(cmd, reportFormats)
	return cmd
}

func (a *app) report(args []string, flags reportFlags) error {
	s, err := readResults(args)
	if err != nil {
		return err
	}
	f, err := a.narrow(s.File, flags.rows, flags.workloads)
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
	if len(f.Workloads) == 0 && f.Shard == nil {
		return out.writeChecks(f)
	}
	return out.writeReport(f)
}

// setBaseline leaves the file's own baseline if the flag was not given.
func setBaseline(f *results.File, flag string) error {
	if flag == "" {
		return nil
	}
	baseline, err := baselineAmong(f.Rows, flag)
	if err == nil {
		f.Rebase(baseline)
	}
	return err
}

// narrow returns a copy of f without what the filters do not pick. No filter picks everything.
func (a *app) narrow(f *results.File, filter catalog.Filter, patterns []string) (*results.File, error) {
	if filter.Serializers == nil && filter.Modes == nil {
		filter.Modes = []string{catalog.All}
	}
	rows, err := filter.Select(f.Rows)
	if err != nil {
		return nil, err
	}
	if patterns == nil && len(f.Workloads) > 0 { // what check saves has none
		patterns = []string{catalog.All}
	}
	workloads, err := catalog.SelectWorkloads(a.withGroups(f.Workloads), patterns)
	return f.Only(catalog.Names(rows), workloads), err
}

// withGroups gives saved workloads the groups of the built-in ones of the same names.
func (a *app) withGroups(measured []results.Workload) []workload.Workload {
	groups := map[string]string{}
	for _, w := range a.suite.Workloads {
		groups[w.Name] = w.Group
	}
	var workloads []workload.Workload
	for _, w := range measured {
		workloads = append(workloads, workload.Workload{Name: w.Name, Group: groups[w.Name]})
	}
	return workloads
}
