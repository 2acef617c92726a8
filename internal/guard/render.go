package guard

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// Text renders the answer for a terminal or a log.
func (a Answer) Text(style document.Style) []byte {
	return a.document(a.headline()+".", a.list).Text(style)
}

// Markdown renders the answer for a pull request.
func (a Answer) Markdown() []byte { return a.document("serbench: "+a.headline(), a.table).Comment() }

func (a Answer) headline() string {
	var rows []string
	for _, row := range a.Rows {
		rows = append(rows, row.Name)
	}
	subject := fmt.Sprintf("the change to %s since %s, with %s", a.Target, a.Against, english.WordSeries(rows, "and"))
	switch a.Verdict {
	case Unsafe:
		return "NOT SAFE: " + subject
	case Unknown:
		return "Could not tell: " + subject
	}
	return "Safe: " + subject
}

// Summary says in one line why the change is not safe. It quotes no values.
func (a Answer) Summary() string {
	var what []string
	for _, f := range a.Findings {
		if f.Kind == change.Refused {
			f.Field = cmp.Or(f.Field, "a message")
		}
		if f.Severity == a.Findings[0].Severity {
			what = append(what, strings.TrimSpace(fmt.Sprintf("%s %s", f.Field, f.Kind)))
		}
	}
	lead := map[Verdict]string{Unsafe: "not safe", Unknown: "could not tell"}[a.Verdict]
	return lead + ": " + document.Some(document.Distinct(what), 4)
}

func (a Answer) document(title string, section func(string, []Finding) document.Section) document.Document {
	d := document.Document{{Level: 2, Title: title}}
	for i, heading := range []string{"What fails", "What was not checked", "Notices"} {
		if findings := a.of(severities[i]); len(findings) > 0 {
			d = append(d, section(heading, findings))
		}
	}
	if costs := a.costs(); len(costs.Lines) > 0 {
		d = append(d, document.Section{Level: 3, Title: "Time, size and allocations", Table: costs})
	}
	notes := slices.Concat(document.Notes("checked", a.checked()...), document.Notes("versions", a.upgrades()...), document.Notes("warning", a.Warnings...))
	return append(d, document.Section{Level: 3, Title: "How this was checked", Notes: notes, Unseen: true})
}

var tones = map[change.Severity]document.Tone{change.Fails: document.Bad, change.Unchecked: document.Caution}

// list suits a terminal, where notes wrap and tables do not.
func (a Answer) list(title string, findings []Finding) document.Section {
	s := document.Section{Level: 3, Title: title}
	for _, f := range findings {
		note := document.Note{Label: string(f.Kind), Tone: tones[f.Severity], Text: strings.TrimPrefix(f.Field+": "+f.Text, ": ")}
		if len(a.Rows) > 1 {
			note.Topic = f.Row
		}
		s.Notes = append(s.Notes, note)
	}
	return s
}

func (a Answer) table(title string, findings []Finding) document.Section {
	t := document.NewTable("row", "field", "finding", "detail")
	for _, f := range findings {
		t.Add(document.Texts(f.Row, f.Field, string(f.Kind), f.Text)...)
	}
	return document.Section{Level: 3, Title: title, Table: t}
}

func (a Answer) costs() document.Table {
	t := document.NewTable("row", "cost", ">old", ">new", ">change", ">noise")
	for _, row := range a.Rows {
		for _, c := range row.Costs {
			m, growth := results.MetricNamed(c.Metric), document.Missing
			if math.Abs(c.New-c.Old) <= c.Old/2000 { // it would show as 0.0%, with either sign
				growth = document.Text("same")
			} else if c.Old > 0 {
				growth = document.Text(units.Growth(c.New / c.Old))
			}
			t.Add(document.Text(row.Name), document.Text(strings.TrimSpace(string(c.Op)+" "+m.Title)),
				document.Number(c.Old, m.Unit), document.Number(c.New, m.Unit), growth, document.Positive(c.Noise, results.Fraction))
		}
	}
	return t
}

func (a Answer) checked() (lines []string) {
	for _, row := range a.Rows {
		name := strings.TrimSpace(row.Name + " " + row.OldVersion)
		if row.NewVersion != row.OldVersion {
			name += " to " + cmp.Or(row.NewVersion, "an unknown version")
		}
		read := english.Plural(row.Values, "message", "") + " that the two wrote"
		if row.Stored > 0 {
			read += " and " + english.Plural(row.Stored, "stored one", "")
		}
		lines = append(lines, fmt.Sprintf("%s: commit %.7s and the working tree were each given %s", name, a.Commit, read))
	}
	return lines
}

func (a Answer) upgrades() (lines []string) {
	for _, row := range a.Rows {
		for _, u := range row.Upgrades {
			lines = append(lines, fmt.Sprintf("%s went from %s to %s", u.Module, u.Old, u.New))
		}
	}
	return document.Distinct(lines)
}
