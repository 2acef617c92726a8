package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/results/shard"
)

func (a *app) mergeCommand() *cobra.Command {
	var flags measureFlags
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the shards of one run",
		Long: `Merge joins the files that "serbench run --shard I/N --save FILE" wrote, and reports as "run" does.
It needs every shard, from one platform and build, with the same flags. Their CPUs may differ.`,
		Example: `  serbench merge 1.json 2.json --save all.json   the report, and the whole results file
  serbench merge shards/*.json -o results.md     the extension picks the format`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("merge needs the file of each shard, as in `serbench merge 1.json 2.json`")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return a.merge(args, flags) },
	}
	flags.output.addTo(cmd, reportFormats)
	addSaveFlag(cmd, &flags.save)
	return cmd
}

func (a *app) merge(names []string, flags measureFlags) error {
	files, err := readFiles(names)
	if err != nil {
		return err
	}
	parts := make([]shard.Part, len(files))
	for i, s := range files {
		parts[i] = shard.Part{Name: s.name, File: s.File}
	}
	f, err := shard.Merge(parts)
	if err != nil {
		return err
	}
	m := &measurement{app: a, progress: newProgress(a.stderr)}
	defer m.close()
	if err := m.openOutputs(flags); err != nil {
		return err
	}
	if err := cmp.Or(spare(m.output.destination, files...), spare(m.save, files...)); err != nil {
		return err
	}
	if err := m.deliver(f); err != nil || f.AnyTimed() {
		return err
	}
	return errNothingTimed
}
