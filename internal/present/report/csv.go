package report

import (
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A csvLine is a cell with its place among its rivals.
type csvLine struct {
	results.Cell
	entry, base ranking.Entry
	version     string
}

// CSV renders one line for each cell. What was not measured is empty.
func CSV(f *results.File) []byte {
	// Scripts count on this order, so every other metric comes after these.
	titles := []string{
		"workload", "row", "op", "status", results.Time, "ns_low", "ns_high", results.Size, results.AllocBytes, results.Allocs, "tier", "note",
		"job", "ratio", "ratio_low", "ratio_high", "batches", "throughput", "mb_per_s", "baseline", "baseline_ratio", results.FirstSize, results.PeakBytes,
	}
	for _, compressor := range f.Settings.Compress {
		titles = append(titles, results.CompressedSize(compressor).Name, results.CompressionTime(compressor).Name)
	}
	titles = append(titles, results.RawTime, "version", "compat", "compat_note", "goroutines", "live_heap")
	metrics := f.Metrics()
	for _, m := range metrics {
		titles = append(titles, m.Name)
	}
	titles = document.Distinct(titles)

	t := document.NewTable(titles...)
	for _, line := range csvLines(ranking.NewIndex(f)) {
		named := line.columns()
		for _, m := range metrics {
			named[m.Name] = document.Figure(ranking.Read(m, line.Cell), m.Unit)
		}
		var cells []document.Cell
		for _, title := range titles {
			cells = append(cells, named[title])
		}
		t.Add(cells...)
	}
	return t.CSV()
}

func csvLines(x *ranking.Index) (lines []csvLine) {
	versions := map[string]string{}
	for _, r := range x.Rows {
		versions[r.Name] = x.VersionOf(r)
	}
	for _, t := range x.Tables {
		jobs := jobsOn(x, t)
		for _, c := range t.Cells {
			name := results.Job(c.Row)
			j := jobs[slices.IndexFunc(jobs, func(j job) bool { return j.name == name })]
			line := csvLine{Cell: c, entry: j.ops[c.Op].Of(c.Row), version: versions[c.Row]}
			if line.entry.Tier > 0 && j.ops[c.Op].Of(j.base).Measured() {
				line.base = j.ops[c.Op].Of(j.base)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// columns has all but the metrics.
func (l csvLine) columns() map[string]document.Cell {
	e, text := l.entry, document.Text[string]
	number := func(x float64) document.Cell { return document.Positive(x, results.Number) }
	named := map[string]document.Cell{
		"workload": text(l.Workload), "row": text(l.Row), "op": document.Text(l.Op), "status": document.Text(l.Status), "note": text(l.Note),
		"job": text(results.Job(l.Row)), "throughput": text(l.Link.Name), "version": text(l.version),
		"compat": document.Text(l.Compat.Verdict), "compat_note": text(l.Compat.Note()),
		"ns_low": number(e.Low), "ns_high": number(e.High), "batches": number(float64(e.Batches())), "tier": number(float64(e.Tier)),
		"ratio": number(e.ToBest.Mean), "ratio_low": number(e.ToBest.Low), "ratio_high": number(e.ToBest.High),
		"baseline": text(l.base.Row), "baseline_ratio": against(e, l.base),
	}
	if l.UnderLoad() {
		named["goroutines"], named["live_heap"] = text(strconv.Itoa(l.Load.Goroutines)), text(strconv.FormatInt(l.Load.LiveHeap, 10))
	}
	if l.Op != results.Peek {
		named["mb_per_s"] = megabytes(e, l.base)
	}
	return named
}
