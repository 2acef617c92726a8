package ranking

import (
	"slices"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
)

// Scores rank the rows of one job by the geometric mean of their round trips.
// Every scored row ran all of the Workloads: a row gains nothing by missing a slow one.
type Scores struct {
	Workloads []string
	Entries   []Entry
	LeftOut   []string // the job's other rows
}

// Score scores a job over the most workloads that any of its rows ran.
func Score(f *results.File, job string) Scores {
	trips := map[string]map[string]Entry{}
	for _, w := range f.Workloads {
		trips[w.Label()] = ByRow(roundTrips(f, w.Label()))
	}
	var rows []string
	ran := map[string][]string{}
	for _, r := range f.Rows {
		if results.Job(r.Name) != job || results.IsFloor(r.Name) {
			continue
		}
		rows = append(rows, r.Name)
		for _, w := range f.Workloads {
			if trips[w.Label()][r.Name].Measured() {
				ran[r.Name] = append(ran[r.Name], w.Label())
			}
		}
	}

	scores := Scores{Workloads: widest(rows, ran)}
	for _, row := range rows {
		if len(ran[row]) == 0 || !slices.Equal(ran[row], scores.Workloads) {
			scores.LeftOut = append(scores.LeftOut, row)
			continue
		}
		var own []Time
		for _, w := range scores.Workloads {
			own = append(own, trips[w][row].Time)
		}
		scores.Entries = append(scores.Entries, Entry{Row: row, Time: geometricMean(own)})
	}
	scores.Entries = placed(scores.Entries)
	return scores
}

// widest returns the longest list of workloads that a row ran, and among
// those the one that most rows share.
func widest(rows []string, ran map[string][]string) []string {
	var best []string
	bestShared := 0
	for _, row := range rows {
		shared := 0
		for _, other := range rows {
			if slices.Equal(ran[row], ran[other]) {
				shared++
			}
		}
		if len(ran[row]) > len(best) || len(ran[row]) == len(best) && shared > bestShared {
			best, bestShared = ran[row], shared
		}
	}
	return best
}

func geometricMean(times []Time) Time {
	var means []float64
	samples := map[int][]float64{}
	for _, t := range times {
		means = append(means, t.Mean)
		for batch, ns := range t.byBatch {
			samples[batch] = append(samples[batch], ns)
		}
	}
	byBatch := map[int]float64{}
	for batch, all := range samples {
		if len(all) == len(times) {
			byBatch[batch] = stats.GeoMean(all)
		}
	}
	return around(stats.GeoMean(means), byBatch)
}
