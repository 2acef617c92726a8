package main

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Under load, the cells are both ops of these rows on one workload.
var (
	loadRows = []string{yardstick, "benc", "msgp", "vtprotobuf"}
	load     = results.Load{Goroutines: 2, LiveHeap: 64 << 20}
)

const loadWorkload = "signedblock"

// A loadSitting has, for each round, serbench's run and the time of a round trip in plain programs, by row.
type loadSitting struct {
	Ours  []*results.File
	Plain []map[string]float64
}

func measureLoad(ctx context.Context, rounds int) (*loadSitting, error) {
	plain, cleanUp, err := buildPlain(ctx)
	if err != nil {
		return nil, err
	}
	defer cleanUp()
	settings := runner.DefaultSettings()
	settings.Time, settings.Goroutines, settings.LiveHeap = runner.LoadTime, []int{load.Goroutines}, load.LiveHeap
	s, m := &loadSitting{}, &meter{ctx: ctx, binary: plain, suite: builtIn()}
	for round := range rounds {
		log.Printf("under load, round %d of %d", round+1, rounds)
		s.Ours = append(s.Ours, m.serbenchWith(settings, []string{loadWorkload}, loadRows))
		trips := map[string]float64{}
		for _, op := range ops {
			for _, row := range loadRows {
				name := cell{row, loadWorkload, op}.String()
				trips[row] += m.bench("Loaded", "-test.bench=Loaded/^"+strings.ReplaceAll(name, "/", "$/^")+"$",
					"-test.benchtime=2s", fmt.Sprint("-test.cpu=", load.Goroutines)).Ns[name]
			}
		}
		s.Plain = append(s.Plain, trips)
	}
	return s, m.err
}

func (s *loadSitting) summary() string {
	var out strings.Builder
	fmt.Fprintf(&out, "| Gain over %s under %s | serbench | Its deviation | A plain program | Its deviation | Gap | Intervals that cover serbench's mean |\n", yardstick, load)
	out.WriteString("|---|--:|--:|--:|--:|--:|--:|\n")
	for _, row := range loadRows[1:] {
		var ours, plain []float64
		var figures []ranking.Figure
		for round, f := range s.Ours {
			x := ranking.NewIndex(f)
			standings := x.Select("", x.Tables...).Standings()
			figures = append(figures, standings.Base.Over(standings.Of(row).Figure))
			ours, plain = append(ours, figures[round].Mean), append(plain, s.Plain[round][yardstick]/s.Plain[round][row])
		}
		own, theirs, covered := stats.Mean(ours), stats.Mean(plain), 0
		for _, gain := range figures {
			if gain.Low <= own && own <= gain.High {
				covered++
			}
		}
		fmt.Fprintf(&out, "| %s | %.1f | %s | %.1f | %s | %s | %d of %d |\n", row, own, percent(stats.StdDev(ours)/own),
			theirs, percent(stats.StdDev(plain)/theirs), percent(own/theirs-1), covered, len(figures))
	}
	return out.String()
}
