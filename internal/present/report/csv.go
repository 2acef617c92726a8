package report

import (
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// CSV renders one line for each cell. What was not measured is empty.
func CSV(f *results.File) []byte {
	titles := []string{
		"workload", "row", "op", "status", "ns", "ns_low", "ns_high", "size", "alloc_bytes", "allocs", "tier", "note",
		"job", "ratio", "ratio_low", "ratio_high", "batches",
		"throughput", "mb_per_s", "baseline", "baseline_ratio", "first_size", "peak_bytes",
	}
	for _, compressor := range f.Settings.Compress {
		name := strings.ReplaceAll(compressor, "-", "_")
		titles = append(titles, "size_"+name, "ns_"+name)
	}
	t := NewTable(append(titles, results.RawTime, "version")...)
	versions := map[string]string{}
	for _, r := range f.Rows {
		versions[r.Name] = f.VersionOf(r)
	}
	for _, w := range f.Workloads {
		m := measure(f, w)
		for _, c := range m.cells {
			t.Rows = append(t.Rows, append(csvLine(m, c), versions[c.Row]))
		}
	}
	return t.CSV()
}

func csvLine(m measured, c results.Cell) []string {
	number := func(known bool, x float64) string {
		if !known {
			return ""
		}
		return decimal(x, 4)
	}
	positive := func(x float64) string { return number(x > 0, x) }

	workload, throughput := c.Workload, ""
	if m.OnLink() {
		workload, throughput = m.Name, m.Link.Name
	}
	e := m.entries[c.Op][c.Row]
	var base ranking.Entry
	if e.Tier > 0 {
		base = m.entries[c.Op][m.baselineOf(results.Job(c.Row))]
	}
	bytes, allocs, counted := allocated(c)
	line := []string{
		workload, c.Row, string(c.Op), string(c.Status),
		number(e.Measured(), e.Mean), number(e.HasInterval(), e.Low), number(e.HasInterval(), e.High),
		number(e.Measured() || c.Size > 0, c.Size), number(counted, bytes), number(counted, allocs),
		positive(float64(e.Tier)), c.Note,
		results.Job(c.Row), number(e.Tier > 0, e.Ratio), positive(e.ToBest.Low), positive(e.ToBest.High), positive(float64(e.Batches())),
		throughput, number(e.Measured() && c.Op != results.Peek, megabytesPerSecond(c.Size, e.Mean)),
		base.Row, number(base.Measured(), e.Mean/base.Mean), positive(c.Values[results.FirstSize].Amount), positive(c.Values[results.PeakBytes].Amount),
	}
	for _, compressor := range m.compressors {
		line = append(line, positive(c.Values[results.CompressedSize(compressor).Name].Amount), positive(ranking.OfCompressor(c, compressor).Mean))
	}
	raw, _ := results.Metrics[len(results.Metrics)-1].Of(c)
	c.Samples = raw.Samples
	return append(line, positive(ranking.Of(c).Mean))
}
