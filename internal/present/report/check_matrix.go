package report

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/serbench/serbench/internal/results"
)

// A topic heads the table of one group of probes.
type topic struct {
	group           results.ProbeGroup
	title, question string
}

var topics = []topic{
	{results.ValueProbes, "Values", "Does an awkward value come back as it was?"},
	{results.SchemaProbes, "Schema change", "Can old code read new messages (old-reader), and the reverse (new-reader)?"},
	{results.ByteProbes, "Bytes", "Do equal values give equal bytes, and does a decoded value own its memory?"},
	{results.DamageProbes, "Damage", "What is the worst that a damaged message does? An error is the best answer."},
}

func outcomeTone(g results.ProbeGroup, o results.Outcome) tone {
	switch o {
	case results.OutcomeKept, g.Best():
		return good
	case results.OutcomeUnsupported:
		return faint
	case results.OutcomeError, results.OutcomeAccepted:
		return caution
	}
	return bad
}

type outcomeKey struct {
	outcome       results.Outcome
	mark, meaning string
}

var outcomeKeys = []outcomeKey{
	{results.OutcomeKept, ".", "nothing was lost"},
	{results.OutcomeChanged, "C", "a different result, and no error"},
	{results.OutcomeError, "e", "the library returned an error"},
	{results.OutcomeAccepted, "a", "a damaged message gave a value, and no error"},
	{results.OutcomePanic, "P", "a panic, which a caller can recover from"},
	{results.OutcomeCrashed, "X", "the process died, or passed its memory cap"},
	{results.OutcomeTimeout, "T", "no answer in time"},
	{results.OutcomeUnsupported, "-", "the row cannot express the probe's type"},
}

func rankOf(o results.Outcome) int {
	return slices.IndexFunc(outcomeKeys, func(k outcomeKey) bool { return k.outcome == o })
}

func spelled(o results.Outcome) string { return string(o) }

func markOf(o results.Outcome) string {
	if i := rankOf(o); i >= 0 {
		return outcomeKeys[i].mark
	}
	if o == "" {
		return " " // the probe was not run on this row
	}
	return "?"
}

// A matrix has a line for each row, and a column for each of a group's probes.
type matrix struct {
	topic
	table Table
}

func matrices(checks []results.Check) []matrix {
	outcomes := map[[2]string]results.Outcome{}
	for _, c := range checks {
		outcomes[[2]string{c.Row, c.Probe}] = c.Outcome
	}
	var all []matrix
	for _, topic := range topics {
		own := slices.DeleteFunc(slices.Clone(checks), func(c results.Check) bool { return results.GroupOf(c.Probe) != topic.group })
		if len(own) == 0 {
			continue
		}
		probes := distinct(own, func(c results.Check) string { return c.Probe })
		t := NewTable("row")
		for _, probe := range probes {
			t.Columns = append(t.Columns, Column{Title: probe})
		}
		for _, row := range distinct(own, func(c results.Check) string { return c.Row }) {
			cells, tones := []string{row}, []tone{plain}
			for _, probe := range probes {
				o := outcomes[[2]string{row, probe}]
				cells, tones = append(cells, string(o)), append(tones, outcomeTone(topic.group, o))
			}
			t.Rows, t.tones = append(t.Rows, cells), append(t.tones, tones)
		}
		all = append(all, matrix{topic, t})
	}
	return all
}

// legend explains the outcomes that the matrix has.
func (m matrix) legend(label func(results.Outcome) string) []note {
	var notes []note
	for _, k := range outcomeKeys {
		if slices.ContainsFunc(m.table.Rows, func(cells []string) bool { return slices.Contains(cells[1:], string(k.outcome)) }) {
			notes = append(notes, note{label(k.outcome), k.meaning, outcomeTone(m.group, k.outcome)})
		}
	}
	return notes
}

// matrix spells out the outcomes where there is room, and otherwise marks them.
func (p *page) matrix(m matrix) {
	p.heading(m.title, m.question)
	p.WriteByte('\n')
	g := grid{Table: m.table, style: p.style, lines: m.table.escaped(Clean), gap: 2}
	label := spelled
	if g.measure(); g.spare() >= 0 {
		p.Write(m.table.Text(p.style))
	} else {
		p.marks(g)
		label = func(o results.Outcome) string { return markOf(o) + " " + string(o) }
	}
	p.WriteByte('\n')
	p.notes("", m.legend(label), faint)
}

// marks gives each column one letter, and each title a line of its own that leads down to it.
func (p *page) marks(g grid) {
	titles := g.lines[0][1:]
	indent, gap := g.widths[0]+2, "  "
	needed := func() (width int) {
		for i, title := range titles {
			width = max(width, indent+i*(1+len(gap))+uniseg.StringWidth(title))
		}
		return width
	}
	if needed() > p.style.width() {
		gap = " "
	}
	indent = max(0, indent-max(0, needed()-p.style.width()))

	for i, title := range titles {
		p.WriteString(spaces(indent) + p.style.paint(faint, strings.Repeat("|"+gap, i)) + p.style.paint(strong, title) + "\n")
	}
	for i, cells := range g.lines[1:] {
		line := padRight(cells[0], indent)
		if uniseg.StringWidth(cells[0]) >= indent {
			line = cells[0] + "\n" + spaces(indent)
		}
		for j, cell := range cells[1:] {
			line += p.style.paint(g.tones[i][1+j], markOf(results.Outcome(cell))) + gap
		}
		p.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}
