package report

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// streamSection shows what a stream pays once, beside what it pays each time.
func streamSection(m measured) section {
	t := plainTable("first message", "later ones", "each alone")
	for _, row := range rivalRows(m, results.ModeStream) {
		alone := missing
		if size := m.size(results.Variant(row)); size > 0 {
			alone = byteSize(size)
		}
		t.Rows = append(t.Rows, []string{m.label(row), byteSize(m.cell(row, results.Decode).Values[results.FirstSize].Amount), byteSize(m.size(row)), alone})
	}
	return section{"stream sizes", t}
}

func compressionSection(m measured, job, compressor string) section {
	size := func(row string) float64 { return m.cell(row, results.Decode).Values[results.CompressedSize(compressor).Name].Amount }
	rows := slices.DeleteFunc(rivalRows(m, job), func(row string) bool { return size(row) == 0 })
	slices.SortStableFunc(rows, func(a, b string) int { return cmp.Compare(size(a), size(b)) })

	t := plainTable("size", "compressed", "compress", "decompress", "with round trip")
	for _, row := range rows {
		there, back := ranking.OfCompressor(m.cell(row, results.Encode), compressor), ranking.OfCompressor(m.cell(row, results.Decode), compressor)
		total := m.entries[ranking.RoundTrip][row].Plus(there).Plus(back)
		t.Rows = append(t.Rows, []string{
			m.label(row), byteSize(m.size(row)), byteSize(size(row)),
			timed(ranking.Entry{Time: there}), timed(ranking.Entry{Time: back}), timed(ranking.Entry{Time: total}),
		})
	}
	return section{compressor + ": each message compressed alone, smallest first", t}
}
