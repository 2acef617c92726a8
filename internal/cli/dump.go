package cli

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

type dumpFlags struct {
	rows, workloads []string
	output          string
	settings        results.Settings
}

func (a *app) dumpCommand() *cobra.Command {
	flags := dumpFlags{settings: runner.DefaultSettings()}
	cmd := &cobra.Command{
		Use:   "dump -s ROW -w NAME",
		Short: "Print the encoded bytes of a workload's first value",
		Long: `Dump verifies one row on one workload, and prints the bytes of the first value:
as they are in a pipe or a file, and as a hex dump on a terminal.`,
		Example: `  serbench dump -s cbor -w data
  serbench dump -s json -w redditaccount | jq .
  serbench dump -s gob -w signedblock -o block.gob`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.dump(cmd, flags) },
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().VarP(namesValue(&flags.rows), "serializers", "s", "one serializer or row")
	complete(cmd, "serializers", catalog.Names(catalog.Rows(a.suite.Serializers)))
	a.addWorkloadFlag(cmd, &flags.workloads, "one workload")
	addOutputFlag(cmd, &flags.output)
	addSeedFlag(cmd, &flags.settings)
	return cmd
}

func (a *app) dump(cmd *cobra.Command, flags dumpFlags) error {
	plan, err := a.dumpPlan(flags)
	if err != nil {
		return err
	}
	out, err := a.open(flags.output)
	if err != nil {
		return err
	}
	defer out.close()
	ctx, stop := interruptible(cmd)
	defer stop()
	data, err := runner.Dump(ctx, plan)
	if ctx.Err() != nil {
		return exitError{exitInterrupted, errors.New("interrupted")}
	} else if err != nil {
		return exitError{exitFailed, err}
	}
	if _, ok := terminal(out.stream); ok {
		data = fmt.Appendf([]byte(hex.Dump(data)), "%d bytes\n", len(data))
	}
	return out.write(data)
}

func (a *app) dumpPlan(flags dumpFlags) (plan runner.Plan, err error) {
	if flags.rows == nil || flags.workloads == nil {
		return plan, errors.New("dump needs a row and a workload, as in `serbench dump -s json -w data`")
	}
	plan.Settings = flags.settings
	if plan.Rows, err = (catalog.Filter{Serializers: flags.rows}).Select(catalog.Rows(a.suite.Serializers)); err != nil {
		return plan, err
	}
	if len(plan.Rows) > 1 {
		return plan, fmt.Errorf("dump takes one row; pick among %s", strings.Join(catalog.Names(plan.Rows), ", "))
	}
	if plan.Workloads, err = catalog.SelectWorkloads(a.suite.Workloads, flags.workloads); err != nil {
		return plan, err
	}
	if len(plan.Workloads) > 1 {
		return plan, fmt.Errorf("dump takes one workload; pick among %s", strings.Join(plan.Workloads, ", "))
	}
	return plan, nil
}
