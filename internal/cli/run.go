package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/catalog"
)

type runFlags struct {
	measureFlags
	workloads []string
	full      bool
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Measure serializers on the built-in workloads (the default)",
		Long: `Run verifies each row on each workload, times the rows that pass, and ranks them.

A row is a serializer and its modes, such as json or sonic+reuse+unsafe. With no flags, every base
row runs. Ctrl-C stops early and keeps what was measured. "serbench report" shows the run again.`,
		Example: `  serbench run -s json,sonic -w data        two serializers on one workload
  serbench run -s '*json*' --modes all      every row of the serializers that fit a glob
  serbench run --features binary -w all     the binary formats on every workload
  serbench run --time 1s --save run.json    narrower intervals, kept in a file
  serbench run -o results.csv               the extension picks the format`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.run(cmd, flags) },
	}
	a.addWorkloadFlag(cmd, &flags.workloads, "names, globs or groups (default "+strings.Join(catalog.DefaultWorkloads(), ",")+")")
	cmd.Flags().BoolVar(&flags.full, "full", false, "every workload and mode, unless -w or --modes says which")
	a.addMeasureFlags(cmd, &flags.measureFlags)
	return cmd
}

func (a *app) run(cmd *cobra.Command, flags runFlags) error {
	flags.fillDefaults()
	workloads, err := catalog.SelectWorkloads(a.suite.Workloads, flags.workloads)
	if err != nil {
		return err
	}
	m, err := a.prepare(flags.measureFlags)
	if err != nil {
		return err
	}
	defer m.close()
	m.plan.Workloads = workloads
	if m.plan.Worker, err = ownExecutable(); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	_, err = m.run(ctx)
	return err
}

func (f *runFlags) fillDefaults() {
	if f.full && f.rows.Modes == nil {
		f.rows.Modes = []string{catalog.All}
	}
	if f.full && f.workloads == nil {
		f.workloads = []string{catalog.All}
	}
	if f.workloads == nil {
		f.workloads = catalog.DefaultWorkloads()
	}
}

func ownExecutable() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", exitError{exitFailed, fmt.Errorf("cannot find this executable to start its workers: %w", err)}
	}
	return path, nil
}
