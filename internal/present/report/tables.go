package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// tables returns those of each job, of each compressor, and of each job that can peek.
func tables(jobs []job) document.Document {
	var all document.Document
	for _, j := range jobs {
		all = append(all, j.roundTrips(), j.underLoad(), j.footprints(), j.replacements(), j.rates())
		for _, m := range results.Metrics {
			if m.Name == results.FirstSize {
				all = append(all, j.streamSizes())
			} else if !m.Basic() && !slices.Contains(slices.Concat(results.LoadMetrics, results.FootprintMetrics), m.Name) {
				all = append(all, j.metric(m))
			}
		}
	}
	// The other jobs write the same bytes as the first.
	if i := slices.IndexFunc(jobs, func(j job) bool { return len(j.rivals) > 0 }); i >= 0 {
		for _, compressor := range jobs[i].file.Settings.Compress {
			all = append(all, jobs[i].compression(compressor))
		}
	}
	for _, j := range jobs {
		all = append(all, j.peeks())
	}
	return slices.DeleteFunc(all, func(s document.Section) bool { return len(s.Table.Lines) == 0 })
}

func titled(title string, t document.Table) document.Section {
	return document.Section{Level: 3, Title: title, Table: t}
}

func (j job) roundTrips() document.Section {
	t := rankedTable("encode", "decode", "round trip", "ratio", "size", "alloc", "allocs")
	for _, e := range slices.Concat(j.rivals, j.trip.Floors) {
		times := []document.Cell{timeOf(j.ops[results.Encode].Of(e.Row)), timeOf(j.ops[results.Decode].Of(e.Row)), timeOf(e)}
		addRanked(&t, e, times, append([]document.Cell{document.Number(e.Size, results.Bytes)}, j.memory(e.Row, ranking.Trip)...)...)
	}
	return titled(jobTitle(j.name), t)
}

func (j job) peeks() document.Section {
	t := rankedTable("peek", "ratio", "full decode", "alloc", "allocs")
	for _, e := range j.ops[results.Peek].Entries {
		decode := timeOf(j.ops[results.Decode].Of(e.Row)).In(document.Plain)
		addRanked(&t, e, []document.Cell{timeOf(e)}, append([]document.Cell{decode}, j.memory(e.Row, ranking.Once(results.Peek))...)...)
	}
	return titled(fmt.Sprintf("%s: read %s without decoding the rest", strings.TrimSpace("peek "+j.name), j.Peek), t)
}

func (j job) memory(row string, work ranking.Work) []document.Cell {
	return []document.Cell{j.cost(row, work, results.MetricNamed(results.AllocBytes)), j.cost(row, work, results.MetricNamed(results.Allocs))}
}

// metric is the table of any metric that has no other.
func (j job) metric(m results.Metric) document.Section {
	measured := func(e ranking.Entry, op results.Op) bool { return j.Cost(e.Row, ranking.Once(op), m).Measured() }
	var ops []results.Op
	var titles []string
	for _, op := range bothOps {
		if slices.ContainsFunc(j.rivals, func(e ranking.Entry) bool { return measured(e, op) }) {
			ops, titles = append(ops, op), append(titles, string(op))
		}
	}
	t := plainTable(titles...)
	for _, e := range j.rivals {
		line := []document.Cell{document.Row(e)}
		for _, op := range ops {
			line = append(line, j.cost(e.Row, ranking.Once(op), m))
		}
		if measured(e, results.Encode) || measured(e, results.Decode) {
			t.Add(line...)
		}
	}
	s := titled(strings.TrimSuffix(m.Title+": "+m.Meaning, ": "), t)
	s.Folded = m.Diagnostic || m.Name == results.RetainedBytes && !j.UnderLoad() // a note sums that up
	return s
}

// streamSizes shows what a stream pays once, beside what it pays each time.
func (j job) streamSizes() document.Section {
	t := plainTable("first message", "later ones", "each alone")
	for _, e := range j.rivals {
		if first := j.cost(e.Row, ranking.Trip, results.MetricNamed(results.FirstSize)); !first.Absent {
			alone := j.cost(results.Without(e.Row, results.ModeStream), ranking.Trip, results.MetricNamed(results.Size))
			t.Add(document.Row(e), first, document.Number(e.Size, results.Bytes), alone)
		}
	}
	return titled("stream sizes", t)
}

func (j job) compression(compressor string) document.Section {
	t, time := plainTable("size", "compressed", "compress", "decompress", "with round trip"), results.CompressionTime(compressor)
	for _, e := range j.rivals {
		if size := j.cost(e.Row, ranking.Trip, results.CompressedSize(compressor)); !size.Absent {
			t.Add(document.Row(e), document.Number(e.Size, results.Bytes), size, j.cost(e.Row, ranking.Once(results.Encode), time),
				j.cost(e.Row, ranking.Once(results.Decode), time), document.Figure(j.trip.Price(e.Row, compressor).CPU, results.Nanoseconds))
		}
	}
	slices.SortStableFunc(t.Lines, func(a, b []document.Cell) int { return cmp.Compare(a[2].Value, b[2].Value) })
	if compressor == "gzip" {
		compressor += " (klauspost/compress, not the standard library's)"
	}
	return titled(compressor+": each message compressed alone, smallest first", t)
}

// plainTable starts a table with a row and columns of numbers.
func plainTable(numbers ...string) document.Table {
	t := document.NewTable("row")
	for _, title := range numbers {
		t.Columns = append(t.Columns, document.Column{Title: title, Right: true})
	}
	return t
}

// rankedTable puts a tier before the columns of a [plainTable].
func rankedTable(numbers ...string) document.Table {
	t := plainTable(numbers...)
	t.Columns = slices.Insert(t.Columns, 0, document.Column{Title: "tier", Short: "#", Right: true})
	return t
}

// addRanked appends an entry's tier, row, times and ratio, and then the figures that have no part in its tier.
func addRanked(t *document.Table, e ranking.Entry, times []document.Cell, rest ...document.Cell) {
	tone, tier, speed := toneOf(e), document.Cell{}, 0.0
	if e.Tier > 0 {
		tier, speed = document.Positive(e.Tier, results.Count), 1/e.ToBest.Mean
	}
	if tone == document.Faint {
		for i := range rest {
			rest[i].Tone = tone
		}
	}
	t.Add(slices.Concat([]document.Cell{tier.In(tone), document.Row(e).In(tone)}, times, []document.Cell{document.ToBest(e).In(tone)}, rest)...)
	t.Bars = append(t.Bars, speed)
}

func toneOf(e ranking.Entry) document.Tone {
	switch {
	case results.IsFloor(e.Row):
		return document.Faint
	case e.Tier == 1:
		return document.Good
	}
	return document.Plain
}

func timeOf(e ranking.Entry) document.Cell {
	return document.Figure(e.Figure, results.Nanoseconds).In(toneOf(e))
}
