package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

func addLoadFlags(cmd *cobra.Command, s *results.Settings) {
	cmd.Flags().Var(countsValue(&s.Goroutines, 1, 1024), "goroutines", "measure under load, from so many goroutines; 1,2,8 shows the scaling")
	cmd.Flags().Var(sizeValue(&s.LiveHeap), "live-heap", "measure under load, beside live pointers such as 64MiB")
}

// countsValue takes numbers between commas, and keeps each once, in order of size.
func countsValue(target *[]int, least, most int) pflag.Value {
	return value[[]int]{target, "N,...", func(text string) ([]int, error) {
		counts := slices.Clone(*target)
		for word := range strings.SplitSeq(text, ",") {
			var n int
			if err := countValue(&n, least, most).Set(word); err != nil {
				return nil, err
			}
			counts = append(counts, n)
		}
		slices.Sort(counts)
		return slices.Compact(counts), nil
	}, func([]int) string { return "" }}
}

// settleLoad refuses what a run under load cannot do, and gives it the longer time that it needs.
func (f *measureFlags) settleLoad() error {
	switch {
	case f.settings.Loads() == nil || f.resume != "":
		return nil
	case f.links != nil:
		return errors.New("--throughput times one link by the wall clock, and --goroutines and --live-heap count CPU time; make two runs")
	case !f.settings.GC:
		return errors.New("a run under load measures the collector; leave out --gc off")
	case f.given("gomaxprocs"):
		return errors.New("under load, GOMAXPROCS follows --goroutines, up to the cores; leave out --gomaxprocs")
	case f.given("cpuprofile") || f.given("memprofile"):
		return errors.New("a profile is of one goroutine on a quiet heap; leave out --goroutines and --live-heap")
	case !f.given("time"):
		f.settings.Time = runner.LoadTime
	}
	return runner.CheckLoads(f.settings, 0)
}
