package ranking

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// RoundTrip is the op that is an encode and then a decode. It has no cells of its own.
const RoundTrip results.Op = "round trip"

// An Entry is a row's place among the rows that do the same job.
type Entry struct {
	Row string
	Time
	ToBest Time    // Ratio with its interval
	Ratio  float64 // to the best mean; 0 for a floor
	Tier   int     // 1 is the fastest; 0 for a floor
}

// Rank returns the rows that have a time for a workload and an op. They come
// job by job and fastest first, with the floors last.
func Rank(f *results.File, workload string, op results.Op) []Entry {
	byJob := map[string][]Entry{}
	var floors []Entry
	for _, e := range times(f, workload, op) {
		if results.IsFloor(e.Row) {
			floors = append(floors, e)
		} else {
			byJob[results.Job(e.Row)] = append(byJob[results.Job(e.Row)], e)
		}
	}
	var ranked []Entry
	for _, job := range Jobs(f) {
		ranked = append(ranked, placed(byJob[job])...)
	}
	return append(ranked, floors...)
}

// Jobs returns the jobs of a file's rows, those closest to the base job first.
func Jobs(f *results.File) []string {
	var jobs []string
	for _, r := range f.Rows {
		jobs = append(jobs, results.Job(r.Name))
	}
	slices.SortFunc(jobs, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	return slices.Compact(jobs)
}

func times(f *results.File, workload string, op results.Op) []Entry {
	if op == RoundTrip {
		return roundTrips(f, workload)
	}
	var entries []Entry
	for _, c := range f.Cells {
		if c.Op != op || c.Label() != workload {
			continue
		}
		if t := Of(c); t.Measured() {
			entries = append(entries, Entry{Row: c.Row, Time: t})
		}
	}
	return entries
}

func roundTrips(f *results.File, workload string) []Entry {
	decodes := ByRow(times(f, workload, results.Decode))
	var entries []Entry
	for _, encode := range times(f, workload, results.Encode) {
		if t := encode.Plus(decodes[encode.Row].Time); t.Measured() {
			entries = append(entries, Entry{Row: encode.Row, Time: t})
		}
	}
	return entries
}

// ByRow indexes entries by the names of their rows.
func ByRow(entries []Entry) map[string]Entry {
	byRow := make(map[string]Entry, len(entries))
	for _, e := range entries {
		byRow[e.Row] = e
	}
	return byRow
}

// placed sorts the entries of one job and gives each its ratio and tier.
func placed(entries []Entry) []Entry {
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Mean, b.Mean), cmp.Compare(a.Row, b.Row)) })
	tier, reach := 0, -1 // reach is the last entry that some earlier one cannot be told from
	for i := range entries {
		if i > reach {
			tier++
		}
		entries[i].Tier = tier
		entries[i].ToBest = entries[i].Over(entries[0].Time)
		entries[i].Ratio = entries[i].ToBest.Mean
		for j := len(entries) - 1; j > max(i, reach); j-- {
			if !entries[i].Faster(entries[j].Time) {
				reach = j
			}
		}
	}
	return entries
}
