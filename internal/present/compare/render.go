package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

const mostInText = 20 // unchanged cells; more would scroll the verdict away

// Text renders the comparison for a terminal or a log.
func (c *Comparison) Text(style document.Style) []byte {
	d := c.document(c.verdict() + ".")
	for i, s := range d {
		if s.Folded && len(s.Table.Lines) > mostInText {
			d[i] = document.Section{Title: s.Title + ": -f csv lists every cell."}
		}
	}
	return d.Text(style)
}

// Markdown renders the comparison for a pull request.
func (c *Comparison) Markdown() []byte { return c.document("serbench: " + c.verdict()).Comment() }

// document has the verdict and how far it can be trusted, and then what changed, the gravest first.
func (c *Comparison) document(title string) document.Document {
	unchanged := c.unchanged()
	tables := slices.DeleteFunc(document.Document{
		{Level: 3, Title: "Regressions", Table: c.changesTable(Regression)},
		{Level: 3, Title: "To look at", Table: c.changesTable(Notice)},
		{Level: 3, Title: "Probes that got worse", Table: c.probesTable(true)},
		{Level: 3, Title: "Improvements", Table: c.changesTable(Improvement)},
		{Level: 3, Title: "Probes that got better", Table: c.probesTable(false)},
		{Level: 3, Title: "Library versions", Table: c.versionsTable()},
		{Level: 3, Title: fmt.Sprintf("Unchanged (%d)", len(unchanged.Lines)), Table: unchanged, Folded: true},
	}, func(s document.Section) bool { return len(s.Table.Lines) == 0 })
	caveats := append(document.Notes("warning", c.Warnings...), document.Notes("left out", c.gaps()...)...)
	method := slices.Concat(document.Notes("drift", c.drifts()...), document.Notes("hint", c.remedies()...), document.Notes("rule", c.rule()))
	return slices.Concat(document.Document{{Level: 2, Title: title, Notes: caveats}}, tables,
		document.Document{{Title: "How this was judged", Notes: method, Unseen: true, Folded: true}})
}

func (c *Comparison) changesTable(effect Effect) document.Table {
	t := document.NewTable("workload", "row", "op", "finding", "detail")
	for _, change := range c.changes(effect) {
		op := string(change.Op)
		if change.Finding.ofRow {
			op = ""
		}
		t.Add(document.Texts(change.Workload, change.Row, op, change.Finding.name, c.detail(change))...)
	}
	return t
}

func (c *Comparison) probesTable(worse bool) document.Table {
	t := document.NewTable("row", "probe", "outcome")
	for _, p := range c.Probes {
		if p.Worse == worse {
			t.Add(document.Texts(p.Row, p.Probe, strings.TrimSuffix(fmt.Sprintf("%s to %s: %s", p.Old, p.New, p.Detail), ": "))...)
		}
	}
	return t
}

func (c *Comparison) versionsTable() document.Table {
	t := document.NewTable("serializer", "version")
	for _, v := range c.Versions {
		t.Add(document.Texts(v.Serializer, fmt.Sprintf("%s %s to %s", v.Module, cmp.Or(v.Old, "unknown"), cmp.Or(v.New, "unknown")))...)
	}
	return t
}

func (c *Comparison) unchanged() document.Table {
	t := document.NewTable("workload", "row", "op", ">old", ">new", ">change", ">noise", ">size", ">allocs")
	for _, cell := range c.Cells {
		if cell.timed() && cell.effect() == Unchanged {
			t.Add(append(document.Texts(cell.Workload, cell.Row, string(cell.Op)),
				document.Number(cell.Old.Time, results.Nanoseconds), document.Number(cell.New.Time, results.Nanoseconds),
				document.Text(units.Growth(cell.Ratio)), document.Number(cell.Noise-1, results.Fraction),
				document.Number(cell.New.Size, results.Bytes), document.Number(cell.New.Allocs, results.Count))...)
		}
	}
	return t
}

// CSV renders one line for each cell. What was not measured is empty.
func (c *Comparison) CSV() []byte {
	// Scripts count on the order of the columns, so the further metrics come last.
	titles := []string{
		"workload", "row", "op", "effect", "findings", "old_status", "new_status", "old_ns", "new_ns", "ratio", "noise",
		"old_size", "new_size", "old_alloc_bytes", "new_alloc_bytes", "old_allocs", "new_allocs", "note",
	}
	for _, m := range c.metrics {
		titles = append(titles, "old_"+m.Name, "new_"+m.Name)
	}
	titles = document.Distinct(titles)
	t := document.NewTable(titles...)
	for _, cell := range c.Cells {
		var findings []string
		for _, f := range cell.Findings {
			findings = append(findings, f.name)
		}
		line := append(document.Texts(cell.Workload, cell.Row, string(cell.Op), string(cell.effect()), strings.Join(findings, "; "),
			string(cell.Old.Status), string(cell.New.Status)), make([]document.Cell, len(titles))...)[:len(titles)]
		set := func(title string, value document.Cell) { line[slices.Index(titles, title)] = value }
		set("ratio", document.Positive(cell.Ratio, results.Ratio))
		set("noise", document.Positive(cell.Noise, results.Ratio))
		set("note", document.Text(cell.New.Note))
		for _, m := range c.metrics {
			set("old_"+m.Name, document.Figure(cell.Old.figure(m), m.Unit))
			set("new_"+m.Name, document.Figure(cell.New.figure(m), m.Unit))
		}
		t.Add(line...)
	}
	return t.CSV()
}
