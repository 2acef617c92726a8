package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
)

// minBatches is the fewest fresh processes whose interval can be trusted.
const minBatches = 6

func (a *app) addRowFlags(cmd *cobra.Command, filter *catalog.Filter) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.VarP(namesValue(&filter.Serializers), "serializers", "s", "names, row names or globs; a bare name means its base row")
	flags.Var(namesValue(&filter.Modes), "modes", `add the rows of these modes, such as reuse,unsafe, or "all"`)
	flags.Var(namesValue(&filter.Features), "features", "keep the rows that have all of these features")
	rows := a.rows()
	complete(cmd, "serializers", catalog.Names(rows))
	complete(cmd, "modes", append(catalog.Modes(rows), catalog.All))
	complete(cmd, "features", catalog.FeatureNames())
}

func (a *app) addWorkloadFlag(cmd *cobra.Command, patterns *[]string, usage string) {
	cmd.Flags().VarP(namesValue(patterns), "workloads", "w", usage)
	complete(cmd, "workloads", catalog.WorkloadNames(a.suite.Workloads))
}

func (a *app) addBaselineFlag(cmd *cobra.Command, row *string) {
	cmd.Flags().StringVar(row, "baseline", "", "set each time against that of this `ROW`")
	complete(cmd, "baseline", catalog.Names(a.rows()))
}

func baselineAmong(rows []results.Row, name string) (string, error) {
	found, err := catalog.Filter{Serializers: []string{name}}.Select(rows)
	if err != nil {
		return "", fmt.Errorf("--baseline must be among the rows measured: %w", err)
	}
	// A name without a version is the row that asks for none, if that is measured beside others.
	if usual := slices.DeleteFunc(slices.Clone(found), func(r results.Row) bool { return r.Name != results.Unversioned(r.Name) }); len(usual) > 0 {
		found = usual
	}
	if len(found) != 1 || results.IsFloor(found[0].Name) {
		return "", fmt.Errorf("--baseline takes one serializer's row, which %q is not", name)
	}
	return found[0].Name, nil
}

func (a *app) compressorNames() (names []string) {
	for _, c := range a.suite.Compressors {
		names = append(names, c.Name)
	}
	return names
}

// knownCompressors returns the names as we spell them, each once.
func (a *app) knownCompressors(typed []string) (names []string, err error) {
	for _, name := range typed {
		name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
		if !slices.Contains(a.compressorNames(), name) {
			return nil, catalog.Unknown("compressor", name, a.compressorNames())
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

func addSeedFlag(cmd *cobra.Command, s *results.Settings) {
	cmd.Flags().Var(seedValue(&s.Seed), "seed", "seed of the data and of the order of measuring")
}

func addSettingsFlags(cmd *cobra.Command, s *results.Settings) {
	flags := cmd.Flags()
	flags.Var(durationValue(&s.Time), "time", "measuring time per cell")
	addSeedFlag(cmd, s)
	flags.Var(countValue(&s.Batches, minBatches, 1000), "batches", "fresh processes that share that time, 6 or more")
	flags.Var(countValue(&s.Procs, 1, 1024), "gomaxprocs", "GOMAXPROCS of the process that is timed")
	flags.Var(sizeValue(&s.Ballast), "ballast", "allocation between collections; 0 for none")
	flags.Var(switchValue(&s.GC), "gc", "whether the collector runs on the clock")
	flags.Var(durationValue(&s.Timeout), "timeout", "longest wait for one call into a serializer")
	flags.Var(sizeValue(&s.MemoryLimit), "memory-limit", "most memory that one worker may hold")
	complete(cmd, "gc", []string{"on", "off"})
}

// checkSettings refuses what would make healthy serializers look broken.
func checkSettings(s results.Settings) error {
	const idleWorker = 32 << 20
	if least := idleWorker + 4*s.Ballast; s.MemoryLimit < least {
		return fmt.Errorf("--memory-limit %s leaves no room beside a ballast of %s; give it %s or more, or lower --ballast",
			showSize(s.MemoryLimit), showSize(s.Ballast), showSize(least))
	}
	return nil
}
