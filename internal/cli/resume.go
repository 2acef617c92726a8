package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
)

// prepareResume plans the rest of the run in a results file, and saves to that file.
func (a *app) prepareResume(cmd *cobra.Command, flags runFlags) (*measurement, error) {
	earlier, err := readFile(flags.resume)
	if err != nil {
		return nil, err
	}
	if len(earlier.Workloads) == 0 && earlier.Shard == nil {
		return nil, fmt.Errorf("%s holds only probes, which cannot be resumed; do `serbench check` again", flags.resume)
	}
	workloads, links, only := planOf(earlier.File)
	if earlier.Shard != nil {
		workloads = earlier.Shard.Workloads()
	}
	if _, err := catalog.SelectWorkloads(a.suite.Workloads, workloads); err != nil {
		return nil, fmt.Errorf("%s is not a run on built-in workloads: %w", flags.resume, err)
	}

	var ignored []string
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if !slices.Contains([]string{"resume", "format", "output", "save"}, f.Name) {
			ignored = append(ignored, "--"+f.Name)
		}
	})
	if ignored != nil {
		a.say("warning: a resumed run keeps the plan and the settings in %s, whatever %v would say", flags.resume, ignored)
	}

	f := measureFlags{output: flags.output, save: cmp.Or(flags.save, flags.resume), settings: earlier.Settings, links: links}
	f.rows.Serializers = catalog.Names(earlier.Rows)
	m, err := a.prepare(f)
	if err != nil {
		return nil, err
	}
	m.plan.Workloads, m.plan.Only, m.plan.Resume = workloads, only, earlier.File
	m.shard = earlier.Shard
	return m, nil
}

// planOf reads from a file which rows were to run on which workloads and links.
func planOf(f *results.File) (workloads []string, links []results.Link, only map[string][]results.Row) {
	only = map[string][]results.Row{}
	for _, w := range f.Workloads {
		name := w.Name
		if w.OnLink() && name == f.Workloads[0].Name {
			links = append(links, w.Link)
		}
		if slices.Contains(workloads, name) {
			continue
		}
		workloads = append(workloads, name)
		only[name] = slices.DeleteFunc(slices.Clone(f.Rows), func(r results.Row) bool {
			return !slices.ContainsFunc(f.Cells, func(c results.Cell) bool { return w.Holds(c) && c.Row == r.Name })
		})
	}
	return workloads, links, only
}
