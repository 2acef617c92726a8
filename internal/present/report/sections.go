package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var jobMeanings = map[string]string{
	results.ModeNative: "on the library's own type, without conversion",
	results.ModeReuse:  "the output buffer is reused",
	results.ModeStream: "one encoder or decoder carries many messages",
	results.ModeUnsafe: "the decoded value may point into the input",
}

// sections returns the tables of each job, of each compressor, and of each job that can peek.
func sections(m measured, jobs []string) []section {
	var all []section
	for _, job := range jobs {
		if rows := timedRows(m, job); len(rows) > 0 {
			all = append(all, section{jobTitle(job), roundTripTable(m, rows)})
			all = append(all, rateSections(m, job)...)
		}
		if job == results.ModeStream {
			all = append(all, streamSection(m))
		}
	}
	if first := slices.IndexFunc(jobs, func(job string) bool { return len(rivalRows(m, job)) > 0 }); first >= 0 {
		for _, compressor := range m.compressors {
			all = append(all, compressionSection(m, jobs[first], compressor)) // the other jobs write the same bytes
		}
	}
	for _, job := range jobs {
		if rivals := m.rivals(results.Peek, job); len(rivals) > 0 {
			title := fmt.Sprintf("%s: read %s without decoding the rest", strings.TrimSpace("peek "+job), m.Peek)
			all = append(all, section{title, peekTable(m, rivals)})
		}
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.table.Rows) == 0 })
}

func jobTitle(job string) string {
	if job == "" {
		return ""
	}
	var meanings []string
	for mode := range strings.SplitSeq(job, "+") {
		meanings = append(meanings, jobMeanings[mode])
	}
	return job + ": " + strings.Join(meanings, "; ")
}

// timedRows returns a job's rows by their round trips, then those that have
// only half of one, and then the floors.
func timedRows(m measured, job string) []string {
	var rows, floors []string
	for _, e := range slices.Concat(m.ranked[ranking.RoundTrip], m.ranked[results.Decode], m.ranked[results.Encode]) {
		switch {
		case results.Job(e.Row) != job || slices.Contains(rows, e.Row) || slices.Contains(floors, e.Row):
		case results.IsFloor(e.Row):
			floors = append(floors, e.Row)
		default:
			rows = append(rows, e.Row)
		}
	}
	return append(rows, floors...)
}

func roundTripTable(m measured, rows []string) Table {
	t := rankedTable("encode", "decode", "round trip", "ratio", "size", "alloc", "allocs")
	for _, row := range rows {
		encode, decode, trip := m.entries[results.Encode][row], m.entries[results.Decode][row], m.entries[ranking.RoundTrip][row]
		bytes, allocs := memory(m.cell(row, results.Encode), m.cell(row, results.Decode))
		t.add(trip, m.label(row), timed(encode), timed(decode), timed(trip), toBest(trip), byteSize(m.size(row)), bytes, allocs)
		tones := t.tones[len(t.tones)-1]
		tones[2], tones[3] = toneOf(encode), toneOf(decode)
	}
	return t
}

func peekTable(m measured, rivals []ranking.Entry) Table {
	t := rankedTable("peek", "ratio", "full decode", "alloc", "allocs")
	for _, e := range rivals {
		bytes, allocs := memory(m.cell(e.Row, results.Peek))
		t.add(e, m.label(e.Row), timed(e), toBest(e), timed(m.entries[results.Decode][e.Row]), bytes, allocs)
	}
	return t
}

// overall is the chapter that ranks one job over several workloads.
func overall(scores ranking.Scores, job string, all []measured) chapter {
	t := rankedTable("round trip", "ratio", "size")
	for _, e := range scores.Entries {
		var sizes []float64
		lossy := false
		for _, m := range all {
			if slices.Contains(scores.Workloads, m.Label()) {
				sizes = append(sizes, max(m.size(e.Row), 1)) // one empty message must not zero the mean
				lossy = lossy || m.lossy(e.Row)
			}
		}
		t.add(e, marked(e.Row, lossy), timed(e), toBest(e), byteSize(stats.GeoMean(sizes)))
	}
	c := chapter{
		title:    "overall",
		subtitle: "geometric mean over " + strings.Join(scores.Workloads, ", "),
		sections: []section{{jobTitle(job), t}},
	}
	if len(scores.LeftOut) > 0 {
		c.notes = []note{{"left out", strings.Join(scores.LeftOut, ", ") + ": no round trip on some of these workloads", caution}}
	}
	return c
}

// rankedTable starts a table with a tier, a row and columns of numbers.
func rankedTable(numbers ...string) Table {
	t := Table{Columns: []Column{{Title: "tier", Right: true, short: "#"}, {Title: "row"}}}
	for _, title := range numbers {
		t.Columns = append(t.Columns, Column{Title: title, Right: true})
	}
	return t
}

// add appends a row to a [rankedTable]. The entry gives its tier, its tone and its bar.
func (t *Table) add(e ranking.Entry, cells ...string) {
	tier, speed := "", 0.0
	if e.Tier > 0 {
		tier, speed = strconv.Itoa(e.Tier), 1/e.Ratio
	}
	tones := slices.Repeat([]tone{toneOf(e)}, len(t.Columns))
	if e.Tier > 0 {
		clear(tones[len(tones)-sizeColumns(t):])
	}
	t.Rows = append(t.Rows, append([]string{tier}, cells...))
	t.tones = append(t.tones, tones)
	t.bars = append(t.bars, speed)
}

// sizeColumns counts the columns after the ratio, which have no part in a row's tier.
func sizeColumns(t *Table) int {
	return len(t.Columns) - 1 - slices.IndexFunc(t.Columns, func(c Column) bool { return c.Title == "ratio" })
}

func toneOf(e ranking.Entry) tone {
	switch {
	case results.IsFloor(e.Row):
		return faint
	case e.Tier == 1:
		return good
	}
	return plain
}

func timed(e ranking.Entry) string {
	if !e.Measured() {
		return missing
	}
	return fmt.Sprintf("%s %4s", duration(e.Mean), spread(e.Time))
}

func toBest(e ranking.Entry) string {
	if e.Tier == 0 {
		return missing
	}
	if e.Ratio == 1 {
		return ratio(1) + spaces(5)
	}
	return fmt.Sprintf("%s %4s", ratio(e.Ratio), spread(e.ToBest))
}

// memory sums what the cells allocate. A partial sum would flatter the row.
func memory(cells ...results.Cell) (bytes, allocs string) {
	var totalBytes, totalAllocs float64
	for _, c := range cells {
		b, n, counted := allocated(c)
		if !counted {
			return missing, missing
		}
		totalBytes, totalAllocs = totalBytes+b, totalAllocs+n
	}
	return byteSize(totalBytes), amount(totalAllocs)
}
