package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// Document returns the whole advice.
func (a *Advice) Document() document.Document {
	d := document.Document{{Level: 1, Title: "Recommendation", Unseen: true, Notes: a.verdict()}}
	if a.Winner != nil {
		d = append(d, document.Section{Table: a.table()})
	}
	return append(append(d, document.Section{Notes: a.reasons()}), report.Setup(a.row)...)
}

// Brief returns the few lines that follow a report.
func (a *Advice) Brief() document.Document {
	notes := append(a.verdict(), a.goal()...)
	if a.Winner != nil {
		notes = slices.Concat(notes, a.crossovers(), document.Notes("next", "Nothing was required of it. For your own constraints: "+
			"serbench recommend --require exact,evolution --bandwidth 100Mbit"))
	}
	d := document.Document{{Level: 2, Title: "Recommendation", Unseen: true, Notes: notes}}
	if a.Winner == nil || a.Qualified[0].Compat.DropIn() { // the report began with a drop-in's lines
		return d
	}
	return append(d, report.Setup(a.row)...)
}

// table shows the first few that qualify, the best library, and the baseline.
func (a *Advice) table() document.Table {
	const leaders = 3
	var shown []Choice
	for i, c := range a.Qualified {
		if i < leaders || c.Row == a.Library {
			shown = append(shown, c)
		}
	}
	if a.Baseline != nil && !slices.ContainsFunc(shown, func(c Choice) bool { return c.name() == a.Baseline.Row }) {
		shown = append(shown, *a.Baseline)
	}
	t, goal := document.NewTable("row", ">time", ">encode", ">decode", ">transfer", ">size", ">allocs"), a.Needs.goal
	if !slices.Contains([]string{"", results.Time, results.Size, results.Allocs}, goal.Name) {
		if goal.Rate {
			goal.Title = "a second" // of a write with its reads, which is more than one call
		}
		t.Columns = append(t.Columns, document.Column{Title: goal.Title, Right: true})
	}
	time := func(ns float64) document.Cell { return document.Number(ns, results.Nanoseconds) }
	for _, c := range shown {
		t.Add([]document.Cell{
			document.Text(c.name()), time(c.Total), time(c.Encode), time(c.Decode), time(c.Transfer),
			document.Number(c.Size, results.Bytes), document.Number(c.Allocs, results.Count), document.Number(c.Score, goal.Unit),
		}[:len(t.Columns)]...)
	}
	return t
}

func number(x float64) string { return humanize.Commaf(units.Round(x, 3)) }

// show gives a choice's score with its unit.
func (n Needs) show(c Choice) string {
	goal := n.goal
	if goal.Rate {
		return units.Format(c.Score, goal.Unit) + " a second"
	}
	if goal.Unit == results.Count || goal.Unit == results.Number {
		return units.Format(c.Score, goal.Unit) + " " + goal.Title
	}
	return units.Format(c.Score, goal.Unit)
}

func (n Needs) formula() string {
	work, goal := "encode + decode", n.goal
	if n.Reads != 1 {
		work = fmt.Sprintf("encode + %g x decode", n.Reads)
	}
	switch {
	case goal.Name == "" && n.Bandwidth > 0:
		return fmt.Sprintf("%s + %g x transfer at %s (the write and each read)", work, n.work().Crossings(), units.Bandwidth(n.Bandwidth))
	case goal.Name == "" || goal.Name == results.Time:
		return work
	case goal.Name == results.Size:
		return "the mean size of a message"
	case goal.Rate:
		return "how often a second all goroutines together do " + work
	case goal.Name == results.RetainedBytes:
		return goal.Meaning
	case goal.Name == results.BinaryBytes || goal.Name == results.Modules:
		return "the " + map[results.Unit]string{results.Bytes: "bytes", results.Count: "modules"}[goal.Unit] + " that the row adds to an empty program"
	case goal.Adds:
		return goal.Title + " in " + work
	}
	return goal.Title + ", for the worse of encode and decode"
}

func (r Relaxation) change() string {
	var parts []string
	if r.Drop != nil {
		parts = append(parts, "without "+strings.Join(r.Drop, " and "))
	}
	if r.Allow != nil {
		parts = append(parts, "with --allow "+strings.Join(r.Allow, ","))
	}
	return strings.Join(parts, ", and ")
}
