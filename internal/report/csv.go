package report

import (
	"github.com/serbench/serbench/internal/ranking"
	"github.com/serbench/serbench/internal/results"
)

// CSV renders one line for each cell. What was not measured is empty.
func CSV(f *results.File) []byte {
	var t Table
	for _, title := range []string{
		"workload", "row", "op", "status", "ns", "ns_low", "ns_high", "size", "alloc_bytes", "allocs", "tier", "note",
		"job", "ratio", "batches",
	} {
		t.Columns = append(t.Columns, Column{Title: title})
	}
	for _, w := range f.Workloads {
		m := measure(f, w)
		for _, c := range m.cells {
			t.Rows = append(t.Rows, csvLine(c, m.entries[c.Op][c.Row]))
		}
	}
	return t.CSV()
}

func csvLine(c results.Cell, e ranking.Entry) []string {
	number := func(known bool, x float64) string {
		if !known {
			return ""
		}
		return decimal(x, 4)
	}
	bytes, allocs, counted := allocated(c)
	return []string{
		c.Workload, c.Row, string(c.Op), string(c.Status),
		number(e.Measured(), e.Mean), number(e.HasInterval(), e.Low), number(e.HasInterval(), e.High),
		number(e.Measured() || c.Size > 0, c.Size), number(counted, bytes), number(counted, allocs),
		number(e.Tier > 0, float64(e.Tier)), c.Note,
		results.Job(c.Row), number(e.Tier > 0, e.Ratio), number(e.Measured(), float64(e.Batches())),
	}
}
