package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
)

type runFlags struct {
	measureFlags
	workloads []string
	full      bool
	shard     *results.Shard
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
  serbench run -s cbor@v2.5.0,cbor@latest   two versions of a library, side by side
  serbench run --time 1s --save run.json    narrower intervals, kept in a file
  serbench run -w stocks --throughput 1Gbit  large values over a slow link
  serbench run -o results.csv               the extension picks the format`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.run(cmd, flags) },
	}
	a.addWorkloadFlag(cmd, &flags.workloads, "names, globs or groups (default "+strings.Join(a.defaults, ",")+")")
	cmd.Flags().BoolVar(&flags.full, "full", false, "every workload, mode and probe, unless -w or --modes says which")
	cmd.Flags().Var(shardValue(&flags.shard), "shard", "measure one of N parts of the run, for \"serbench merge\"")
	a.addMeasureFlags(cmd, &flags.measureFlags)
	cmd.Flags().Var(scaleValue(&flags.settings.Scale), "scale", "size of the large workloads; 1 is full (default a few MB)")
	return cmd
}

func (a *app) run(cmd *cobra.Command, flags runFlags) error {
	fewOnLarge := flags.full && flags.rows.Modes == nil
	flags.fillDefaults(a.defaults)
	m, err := a.prepare(flags.measureFlags)
	if err != nil {
		return err
	}
	defer m.close()
	if m.plan.Resume != nil {
		if _, err := catalog.SelectWorkloads(a.suite.Workloads, m.plan.Workloads); err != nil {
			return fmt.Errorf("%s is not a run on built-in workloads; if try began it, give that command again with --resume: %w", flags.resume, err)
		}
	} else {
		if m.plan.Workloads, err = catalog.SelectWorkloads(a.suite.Workloads, flags.workloads); err != nil {
			return err
		}
		if fewOnLarge {
			m.plan.Only = catalog.FewOnLarge(m.plan.Rows, a.suite.Workloads)
		}
		if flags.shard != nil {
			m.plan = m.plan.Share(*flags.shard, a.suite.Workloads)
		}
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	versioned := slices.ContainsFunc(m.plan.Rows, func(r results.Row) bool { return r.Name != results.Unversioned(r.Name) })
	if a.versions != nil && (versioned || m.plan.Settings.Footprint) {
		built, err := m.build(ctx, cmd, func(ctx context.Context, progress func(string, string, float64)) (Built, error) {
			return a.versions(ctx, m.plan, progress)
		})
		if err != nil {
			return err
		}
		defer built.Close()
		m.probers = m.plan.Builds
	}
	_, err = m.run(ctx)
	return err
}

func (f *runFlags) fillDefaults(workloads []string) {
	f.settings.Check = f.settings.Check || f.full
	if f.full && f.rows.Modes == nil {
		f.rows.Modes = []string{catalog.All}
	}
	if f.full && f.workloads == nil {
		f.workloads = []string{catalog.All}
	}
	if f.workloads == nil {
		f.workloads = workloads
	}
}
