package main

import (
	"cmp"
	"context"
	"log"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// largeWorkload has so few calls in a batch that its rows are hard to tell apart.
const largeWorkload = "licenses"

// An answerSitting holds default runs of all rows, and what they are held against.
type answerSitting struct {
	Default []*results.File
	Even    []*results.File // with the whole time for every cell; together they are the long run
	Apart   []*results.File // one workload's leaders and the yardstick, each cell in its own process
	Pairs   []*results.File // one leader and the yardstick
	Large   []*results.File // default runs on largeWorkload
}

// defaultSettings are those of a command without --time.
func defaultSettings() results.Settings {
	settings := runner.DefaultSettings()
	settings.Focus = runner.DefaultFocus()
	return settings
}

// measureAnswer runs the named rows, or with none the default ones.
func measureAnswer(ctx context.Context, rounds int, names []string) (*answerSitting, error) {
	serbench, cleanUp, err := build(ctx, module, "build")
	if err != nil {
		return nil, err
	}
	defer cleanUp()
	apart := runner.DefaultSettings()
	apart.Apart, apart.Time = true, 300*time.Millisecond

	s, m := &answerSitting{}, &meter{ctx: ctx, binary: serbench, suite: builtIn()}
	// The methods take turns, so that they meet the same machine.
	for round := range rounds {
		log.Printf("the default run, round %d of %d", round+1, rounds)
		s.Default = append(s.Default, m.serbenchWith(defaultSettings(), catalog.DefaultWorkloads(), names))
		if m.err != nil {
			break
		}
		if round%2 == 0 {
			s.Even = append(s.Even, m.serbenchWith(runner.DefaultSettings(), catalog.DefaultWorkloads(), names))
			continue
		}
		s.Large = append(s.Large, m.serbenchWith(defaultSettings(), []string{largeWorkload}, names))
		for _, w := range workloads {
			leaders := fastest(s.Default[:1], w)
			s.Apart = append(s.Apart, m.serbenchWith(apart, []string{w}, append(slices.Clone(leaders), yardstick)))
			for _, row := range leaders {
				s.Pairs = append(s.Pairs, m.serbenchWith(defaultSettings(), []string{w}, []string{yardstick, row}))
			}
		}
	}
	return s, m.err
}

// fastest returns the rows with the ten best round trips on a workload, over some runs, less the yardstick.
func fastest(runs []*results.File, workload string) []string {
	var rows []string
	totals := map[string]float64{}
	for _, f := range runs {
		for _, e := range tripsOn(f, workload).Entries {
			if _, seen := totals[e.Row]; !seen {
				rows = append(rows, e.Row)
			}
			totals[e.Row] += e.Mean
		}
	}
	slices.SortStableFunc(rows, func(a, b string) int { return cmp.Compare(totals[a], totals[b]) })
	return slices.DeleteFunc(rows[:min(ranking.Fastest, len(rows))], func(row string) bool { return row == yardstick })
}

func tripsOn(f *results.File, workload string) ranking.Standings {
	x := ranking.NewIndex(f)
	return x.Select("", x.Find(workload)).Standings()
}
