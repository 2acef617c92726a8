package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/report"
)

// A section is a table for people. Its text is not yet escaped.
type section struct {
	title string
	table report.Table
}

// A note is a label and its text, which is not yet escaped.
type note struct{ label, text string }

// sections has what changed, the gravest first.
func (c *Comparison) sections() []section {
	all := []section{
		{"Regressions", changesTable(c.changes(Regression))},
		{"To look at", changesTable(c.changes(Notice))},
		{"Probes that got worse", c.probesTable(true)},
		{"Improvements", changesTable(c.changes(Improvement))},
		{"Probes that got better", c.probesTable(false)},
		{"Library versions", c.versionsTable()},
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.table.Rows) == 0 })
}

func changesTable(changes []cellFinding) report.Table {
	t := report.NewTable("workload", "row", "op", "finding", "detail")
	for _, c := range changes {
		op := string(c.Op)
		if c.Finding.ofRow() {
			op = ""
		}
		t.Rows = append(t.Rows, []string{c.Workload, c.Row, op, string(c.Finding), c.detail()})
	}
	return t
}

func (c *Comparison) probesTable(worse bool) report.Table {
	t := report.NewTable("row", "probe", "outcome")
	for _, p := range c.Probes {
		if p.Worse == worse {
			t.Rows = append(t.Rows, []string{p.Row, p.Probe, strings.TrimSuffix(fmt.Sprintf("%s to %s: %s", p.Old, p.New, p.Detail), ": ")})
		}
	}
	return t
}

func (c *Comparison) versionsTable() report.Table {
	t := report.NewTable("serializer", "version")
	for _, v := range c.Versions {
		t.Rows = append(t.Rows, []string{v.Serializer, fmt.Sprintf("%s %s to %s", v.Module, cmp.Or(v.Old, "unknown"), cmp.Or(v.New, "unknown"))})
	}
	return t
}

func (c *Comparison) unchanged() section {
	t := report.NewTable("workload", "row", "op", ">old", ">new", ">change", ">noise", ">size", ">allocs")
	for _, cell := range c.Cells {
		if cell.timed() && cell.effect() == Unchanged {
			t.Rows = append(t.Rows, []string{
				cell.Workload, cell.Row, string(cell.Op), duration(cell.Old.Time), duration(cell.New.Time),
				growth(cell.Ratio), percent(cell.Noise - 1), amount(cell.New.Size) + "B", amount(cell.New.Allocs),
			})
		}
	}
	return section{fmt.Sprintf("Unchanged (%d)", len(t.Rows)), t}
}

// caveats bear on how far the verdict can be trusted, and so follow it at once.
func (c *Comparison) caveats() []note {
	return slices.Concat(labelled("warning", c.Warnings), labelled("left out", c.gaps()))
}

func (c *Comparison) method() []note {
	return slices.Concat(labelled("drift", c.drifts()), labelled("hint", c.remedies()), []note{{"rule", c.rule()}})
}

func labelled(label string, texts []string) (notes []note) {
	for _, text := range texts {
		notes = append(notes, note{label, text})
	}
	return notes
}
