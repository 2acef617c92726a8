package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/catalog"
	"github.com/serbench/serbench/internal/compare"
	"github.com/serbench/serbench/internal/report"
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
cell is slower past the threshold and beyond the noise, larger, or no longer verified.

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
	flags.output.addTo(cmd, []string{formatText, formatMarkdown, formatCSV, formatJSON})
	return cmd
}

func (a *app) compare(names []string, flags compareFlags) error {
	files, err := readFiles(names)
	if err != nil {
		return err
	}
	before, after := files[0], files[1]
	both := either(before.File, after.File)
	if err := a.narrow(both, flags.rows, flags.workloads); err != nil {
		return fmt.Errorf("in %s and %s: %w", before.name, after.name, err)
	}
	flags.options.Rows = catalog.Names(both.Rows)
	for _, w := range both.Workloads {
		flags.options.Workloads = append(flags.options.Workloads, w.Base())
	}
	c, err := compare.Files(before.File, after.File, flags.options)
	if err != nil {
		return fmt.Errorf("cannot compare %s with %s: %w", before.name, after.name, err)
	}

	out, err := a.openOutput(flags.output)
	if err != nil {
		return err
	}
	defer out.close()
	if err := spare(files, out.destination); err != nil {
		return err
	}
	if out.format == formatCSV { // which has no place for them
		for _, warning := range c.Warnings {
			a.say("warning: %s", warning)
		}
	}
	if err := out.writeComparison(c); err != nil || !c.Regressed {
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
		data, err := report.JSON(c)
		if err != nil {
			return err
		}
		return o.write(data)
	}
	return o.write(c.Text(o.style()))
}

// percentValue holds a share. A bare 10 could be 10% or ten times, and a bare
// 0.1 could be 10% or 0.1%: a gate that guessed wrong would do so in silence.
func percentValue(target *float64) pflag.Value {
	show := func(share float64) string { return strconv.FormatFloat(100*share, 'g', 10, 64) + "%" }
	return value[float64]{target, "P%", func(text string) (float64, error) {
		number, hasSign := strings.CutSuffix(text, "%")
		x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		switch {
		case err != nil || x < 0 || math.IsNaN(x) || math.IsInf(x, 0):
			return 0, errors.New("give a percentage of 0 or more, such as 10% or 2.5%")
		case !hasSign && x != 0:
			return 0, fmt.Errorf("a bare number could be a percentage or a share; write %s or %s", show(x/100), show(x))
		}
		return x / 100, nil
	}, show}
}

// readFiles reads several results files, of which one may be standard input.
func readFiles(names []string) ([]saved, error) {
	if i := slices.Index(names, "-"); i >= 0 && slices.Contains(names[i+1:], "-") {
		return nil, errors.New(`only one file can be "-", standard input; name the others`)
	}
	files := make([]saved, len(names))
	for i, name := range names {
		var err error
		if files[i], err = readFile(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// spare refuses a destination that is one of the files read. It may be nil.
func spare(files []saved, d *destination) error {
	for _, s := range files {
		if d != nil && os.SameFile(d.info, s.info) && s.info.Mode().IsRegular() {
			return fmt.Errorf("the output would overwrite %s, which it is made from; name another file", s.name)
		}
	}
	return nil
}
