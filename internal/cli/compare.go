package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/compare"
	"github.com/serbench/serbench/internal/results"
)

type compareFlags struct {
	options   compare.Options
	rows      catalog.Filter
	workloads []string
	output    outputFlags
}

func (a *app) compareCommand() *cobra.Command {
	flags := compareFlags{options: compare.DefaultOptions()}
	cmd := &cobra.Command{
		Use:   "compare OLD NEW",
		Short: "Say what changed between two runs, and exit 1 on a regression",
		Long: `Compare reads two results files and reports time, size, allocations and status. It exits 1 if a
cell is slower past the threshold and beyond the noise, larger, or no longer verified, and if a row
that -s names could not be compared.

The machine's drift is taken out first. With four or more serializers in both runs it is taken from
the others, which narrows the noise; those that the filters leave out still count for that.`,
		Example: `  serbench compare old.json new.json                   after an upgrade or a changed type
  serbench compare old.json new.json -s sonic          judge one, with the others as controls
  serbench compare old.json new.json --threshold 25%   let more through
  serbench compare old.json new.json -o comment.md     for a pull request`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("compare needs two files that --save wrote, as in `serbench compare old.json new.json`")
			}
			return noArguments(cmd, args[2:])
		},
		RunE: func(_ *cobra.Command, args []string) error { return a.compare(args, flags) },
	}
	cmd.Flags().Var(percentValue(&flags.options.Threshold), "threshold", "how much slower a cell may get")
	cmd.Flags().Var(percentValue(&flags.options.SizeThreshold), "size-threshold", "how much larger a message may get")
	a.addWorkloadFlag(cmd, &flags.workloads, "names, globs or groups (default all that were measured)")
	a.addRowFlags(cmd, &flags.rows)
	flags.output.addTo(cmd, tableFormats)
	return cmd
}

func (a *app) compare(names []string, flags compareFlags) error {
	files, err := readFiles(names)
	if err != nil {
		return err
	}
	before, after := files[0], files[1]
	both, err := a.narrow(either(before.File, after.File), flags.rows, flags.workloads)
	if err != nil {
		return fmt.Errorf("in %s and %s: %w", before.name, after.name, err)
	}
	flags.options.Rows = catalog.Names(both.Rows)
	flags.options.Named = flags.rows.Named(both.Rows)
	for _, w := range both.Workloads {
		flags.options.Workloads = append(flags.options.Workloads, w.Name)
	}
	c, err := compare.Files(before.File, after.File, flags.options)
	if err != nil {
		return fmt.Errorf("cannot compare %s with %s: %w", before.name, after.name, err)
	}

	out, err := a.openOutput(flags.output, files...)
	if err != nil {
		return err
	}
	defer out.close()
	if out.format == formatCSV { // which has no place for them
		a.warn(c.Warnings)
	}
	if err := out.writeComparison(c); err != nil || !c.Failed() {
		return err
	}
	return exitError{exitFailed, errors.New(c.Summary())}
}

// either returns a file that lists the rows and workloads of both, for filters to pick from.
func either(a, b *results.File) *results.File {
	rows := slices.Clone(a.Rows)
	for _, r := range b.Rows {
		if !slices.Contains(catalog.Names(a.Rows), r.Name) {
			rows = append(rows, r)
		}
	}
	return &results.File{Rows: rows, Workloads: slices.Concat(a.Workloads, b.Workloads)}
}

func (o output) writeComparison(c *compare.Comparison) error {
	switch o.format {
	case formatMarkdown:
		return o.write(c.Markdown())
	case formatCSV:
		return o.write(c.CSV())
	case formatJSON:
		return o.writeJSON(c)
	}
	return o.write(c.Text(o.style()))
}
