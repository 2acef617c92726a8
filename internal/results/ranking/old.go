package ranking

import "github.com/serbench/serbench/internal/results"

// Time is the old name of Figure.
type Time = Figure

// RoundTrip stands for [Trip] in [Rank].
const RoundTrip results.Op = "round trip"

// Rank returns the entries of the base job.
func Rank(f *results.File, workload string, op results.Op) []Entry {
	x := NewIndex(f)
	s := x.Select("", x.Find(workload))
	if op != RoundTrip {
		s.Work = Once(op)
	}
	return s.Standings().Entries
}

// ByRow indexes entries by the names of their rows.
func ByRow(entries []Entry) map[string]Entry {
	byRow := map[string]Entry{}
	for _, e := range entries {
		byRow[e.Row] = e
	}
	return byRow
}
