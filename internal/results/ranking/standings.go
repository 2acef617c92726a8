package ranking

import (
	"cmp"
	"math"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Selection is a question: which of these rows does this work best, on these workloads?
// A row's cost is worked out on each table, and its score is the geometric mean of those.
type Selection struct {
	Tables   []Table
	Rows     []string
	Baseline string // need not be among the Rows
	Work     Work

	Goal        results.Metric // the zero one is the time with the transfer
	Bandwidth   float64        // in bytes per second; 0 for no limit
	Compressors []string       // that a row may use, where that helps it
}

// An Entry is a row's answer to a [Selection]. It is not Measured if the row lacks any part of it.
type Entry struct {
	Row        string
	Compressor string
	Lossy      bool // on any of the tables

	Figure            // its score for the goal
	CPU, Total Figure // its time, without and with the transfer
	Size       float64

	// These are set in standings, and not for a floor.
	ToBest Figure
	Tier   int // 1 is the best
}

// Standings are the answer to a [Selection].
type Standings struct {
	Selection
	Entries []Entry  // the best first
	Floors  []Entry  // which are not ranked
	LeftOut []string // the rows that lack a figure on some table
	Base    Entry    // the baseline, without a compressor
}

// Standings ranks the rows, each at its best. Every report, the page and recommend take their winner from here.
func (s Selection) Standings() Standings {
	all := Standings{Selection: s, Base: s.Price(s.Baseline, "")}
	for _, row := range s.Rows {
		switch ways := s.Ways(row); {
		case len(ways) > 0 && results.IsFloor(row):
			all.Floors = append(all.Floors, ways[0])
		case len(ways) > 0:
			all.Entries = append(all.Entries, ways[0])
		case !results.IsFloor(row):
			all.LeftOut = append(all.LeftOut, row)
		}
	}
	entries := all.Entries
	slices.SortFunc(entries, s.Compare)
	for tier, rest := 1, entries; len(rest) > 0; tier++ {
		count := s.firstTier(rest)
		for i := range count {
			rest[i].Tier, rest[i].ToBest = tier, rest[i].Over(entries[0].Figure)
		}
		rest = rest[count:]
	}
	return all
}

// Of returns a row's entry, which is not Measured if the row has none.
func (s Standings) Of(row string) Entry {
	for _, entries := range [][]Entry{s.Entries, s.Floors} {
		if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Row == row }); i >= 0 {
			return entries[i]
		}
	}
	return Entry{Row: row}
}

// Ties returns the entries that cannot be told from the winner. It compares pairs, since a tier can chain rows that are clearly apart.
func (s Standings) Ties() []Entry {
	return slices.DeleteFunc(slices.Clone(s.Entries[1:]), func(e Entry) bool { return s.Beats(s.Entries[0], e) })
}

// Doing returns the selection for other work.
func (s Selection) Doing(work Work) Selection {
	s.Work = work
	return s
}

// By returns the selection with one of [results.Metrics] as its goal.
func (s Selection) By(metric string) Selection {
	s.Goal = results.MetricNamed(metric)
	return s
}

// Widest narrows the tables to the most that any row has a time on, and among those
// to the ones that most rows share. A row then gains nothing by missing a slow workload.
func (s Selection) Widest() Selection {
	lists := make([][]int, len(s.Rows))
	for i, row := range s.Rows {
		for j, t := range s.Tables {
			if !results.IsFloor(row) && t.Cost(row, s.Work, results.MetricNamed(results.Time)).Measured() {
				lists[i] = append(lists[i], j)
			}
		}
	}
	var best []int
	bestShared := 0
	for _, list := range lists {
		shared := len(slices.DeleteFunc(slices.Clone(lists), func(other []int) bool { return !slices.Equal(list, other) }))
		if cmp.Or(len(list)-len(best), shared-bestShared) > 0 {
			best, bestShared = list, shared
		}
	}
	all := s.Tables
	s.Tables = nil
	for _, j := range best {
		s.Tables = append(s.Tables, all[j])
	}
	return s
}

// Ways returns a row as it is and with each compressor, the best first.
func (s Selection) Ways(row string) []Entry {
	var ways []Entry
	for _, compressor := range append([]string{""}, s.Compressors...) {
		if e := s.Price(row, compressor); e.Measured() {
			ways = append(ways, e)
		}
	}
	slices.SortFunc(ways, s.Compare)
	return ways
}

// Price returns what a row costs with a compressor, or with "" for none. That changes only its time and its size.
func (s Selection) Price(row, compressor string) Entry {
	e := Entry{Row: row, Compressor: compressor}
	var cpus, totals, sizes, scores []Figure
	for _, t := range s.Tables {
		cpu, size := t.Cost(row, s.Work, results.MetricNamed(results.Time)), t.Cost(row, Trip, results.MetricNamed(results.Size))
		if compressor != "" {
			cpu = cpu.Plus(t.Cost(row, s.Work, results.CompressionTime(compressor)))
			size = t.Cost(row, Trip, results.CompressedSize(compressor))
		}
		total := cpu
		if s.Bandwidth > 0 && !t.Waits() {
			total = cpu.scaled(1, 1e9*s.Work.Crossings()*size.Mean/s.Bandwidth)
		}
		score, ok := map[string]Figure{"": total, results.Time: cpu, results.Size: size}[s.Goal.Name]
		if !ok {
			score = t.Cost(row, s.Work, s.Goal)
		}
		if !cpu.Measured() || !size.Measured() {
			score = Figure{}
		}
		e.Lossy = e.Lossy || t.Lossy(row)
		cpus, totals, sizes, scores = append(cpus, cpu), append(totals, total), append(sizes, size), append(scores, score)
	}
	e.Figure, e.Size = typical(scores, s.Goal.Unit), typical(sizes, results.Bytes).Mean
	e.CPU, e.Total = typical(cpus, results.Nanoseconds), typical(totals, results.Nanoseconds)
	if s.Goal.Unit == results.Count {
		e.Mean = math.Round(100*e.Mean) / 100 // a pool's rare refill must not decide the winner
	}
	return e
}

// Typical returns any metric of a row's work, over the tables.
func (s Selection) Typical(row string, m results.Metric) Figure {
	var each []Figure
	for _, t := range s.Tables {
		each = append(each, t.Cost(row, s.Work, m))
	}
	return typical(each, m.Unit)
}

// Compare puts the better entry first. It settles equal scores by time and size, and never in favour of our own code.
func (s Selection) Compare(a, b Entry) int {
	if order := cmp.Or(s.Goal.Compare(a.Mean, b.Mean), cmp.Compare(a.Total.Mean, b.Total.Mean), cmp.Compare(a.Size, b.Size)); order != 0 {
		return order
	}
	last := map[bool]int{true: 1}
	return cmp.Or(last[results.IsOurs(a.Row)]-last[results.IsOurs(b.Row)],
		cmp.Compare(a.Row, b.Row), cmp.Compare(a.Compressor, b.Compressor))
}

// Beats reports whether a is better than b beyond the noise.
func (s Selection) Beats(a, b Entry) bool {
	switch {
	case a.counted && b.counted:
		return s.Goal.Compare(a.Mean, b.Mean) < 0 && (s.Goal.Exact || s.Goal.Differ(a.Mean, b.Mean))
	case s.Goal.HigherIsBetter:
		return b.Faster(a.Figure)
	}
	return a.Faster(b.Figure)
}
