package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const mebibyte = 1 << 20

var bothOps = []results.Op{results.Encode, results.Decode}

// plainTable starts a table with a row and columns of numbers.
func plainTable(numbers ...string) Table {
	t := rankedTable(numbers...)
	t.Columns = t.Columns[1:]
	return t
}

// rivalRows returns the rows of a job that have any time, without the floors.
func rivalRows(m measured, job string) []string {
	return slices.DeleteFunc(timedRows(m, job), results.IsFloor)
}

// unlimited reports whether the times hold no waiting for a link.
func (m measured) unlimited() bool { return !m.OnLink() || m.Link.Rate == 0 }

func (m measured) hasPeaks() bool {
	return slices.ContainsFunc(m.cells, func(c results.Cell) bool { return c.Values[results.PeakBytes].Amount > 0 })
}

// baselineOf returns the row that a job's rows are set against, or "": the one asked for,
// else json, else the first. Each job has its own, since jobs are never ranked together.
func (m measured) baselineOf(job string) string {
	rows := rivalRows(m, job)
	for _, wanted := range []string{m.baseline, baseline} {
		if i := slices.IndexFunc(rows, func(row string) bool { return withoutJob(row) == withoutJob(wanted) }); i >= 0 {
			return rows[i]
		}
	}
	if len(rows) == 0 {
		return ""
	}
	return rows[0]
}

func withoutJob(row string) string { return results.Without(results.Variant(row), results.ModeUnsafe) }

// rateSections are for when bytes on the move matter: a link, large values, or a baseline.
func rateSections(m measured, job string) []section {
	base := m.baselineOf(job)
	if base == "" || !m.OnLink() && m.baseline == "" && !m.hasPeaks() {
		return nil
	}
	t := plainTable("enc MB/s", "dec MB/s", "enc time", "dec time")
	title := "rates, and time against " + base
	if m.unlimited() {
		t = plainTable("enc MB/s", "dec MB/s", "enc time", "dec time", "enc wins", "dec wins")
		title += "; wins is on which links, in MiB/s"
	}
	for _, row := range rivalRows(m, job) {
		line := []string{m.label(row)}
		for _, column := range []func(row, base string, op results.Op) string{m.megabytes, m.against, m.wins} {
			line = append(line, column(row, base, results.Encode), column(row, base, results.Decode))
		}
		t.Rows = append(t.Rows, line[:len(t.Columns)])
	}
	all := []section{{title, t}}
	if m.hasPeaks() {
		all = append(all, section{"peak memory: how far one call raises the resident set", peakTable(m, job)})
	}
	return all
}

func (m measured) cost(row string, op results.Op) ranking.Cost {
	return ranking.Cost{Name: row, Nanos: m.entries[op][row].Mean, Bytes: m.size(row)}
}

func megabytesPerSecond(size, ns float64) float64 { return 1e3 * size / ns }

func (m measured) megabytes(row, _ string, op results.Op) string {
	if e := m.entries[op][row]; e.Measured() {
		return threeDigits(megabytesPerSecond(m.size(row), e.Mean))
	}
	return missing
}

func (m measured) against(row, base string, op results.Op) string {
	if e, b := m.entries[op][row], m.entries[op][base]; e.Measured() && b.Measured() {
		return ratio(e.Mean / b.Mean)
	}
	return missing
}

// wins gives a break-even rate only where the difference in time is beyond the noise.
func (m measured) wins(row, base string, op results.Op) string {
	e, b := m.entries[op][row], m.entries[op][base]
	if row == base || !e.Measured() || !b.Measured() {
		return missing
	}
	faster, slower := e.Faster(b.Time), b.Faster(e.Time)
	smaller, larger := m.size(row) < m.size(base), m.size(row) > m.size(base)
	rate := threeDigits(math.Abs(ranking.BreakEven(m.cost(row, op), m.cost(base, op))) / mebibyte)
	switch {
	case smaller && slower:
		return "< " + rate
	case larger && faster:
		return "> " + rate
	case smaller || faster:
		return "all"
	case larger || slower:
		return "none"
	}
	return "tie"
}

func peakTable(m measured, job string) Table {
	t := plainTable("encode", "decode")
	for _, row := range rivalRows(m, job) {
		line := []string{m.label(row), missing, missing}
		for i, op := range bothOps {
			if peak := m.cell(row, op).Values[results.PeakBytes].Amount; peak > 0 {
				line[1+i] = byteSize(peak)
			}
		}
		t.Rows = append(t.Rows, line)
	}
	return t
}

// breakEvens says at which rates a smaller, slower row overtakes the fastest.
func breakEvens(m measured) (all []note) {
	if !m.OnLink() && !m.hasPeaks() || !m.unlimited() {
		return nil
	}
	for _, op := range bothOps {
		var costs []ranking.Cost
		for _, e := range m.rivals(op, "") {
			costs = append(costs, m.cost(e.Row, op))
		}
		if reigns := ranking.Reigns(costs); len(reigns) > 1 {
			all = append(all, note{label: "break-even", text: string(op) + ": " + m.succession(reigns, op)})
		}
	}
	return all
}

// succession marks a rate that divides by a difference in time that may be noise.
func (m measured) succession(reigns []ranking.Reign, op results.Op) string {
	steps := []string{m.label(reigns[0].Name) + " is first on a fast link"}
	for i, reign := range reigns[1:] {
		step := fmt.Sprintf("%s below %s MiB/s", m.label(reign.Name), threeDigits(reign.To/mebibyte))
		if previous := m.entries[op][reigns[i].Name]; !previous.Faster(m.entries[op][reign.Name].Time) {
			step += " (uncertain: their times tie)"
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, ", ")
}
