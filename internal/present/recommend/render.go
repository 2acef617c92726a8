package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/report"
)

// A note is a label and its text, which is not yet escaped.
type note struct{ label, text string }

// Text renders the advice for a terminal or a pipe.
func (a *Advice) Text(style report.Style) []byte {
	out := notesText(style, a.verdict())
	if a.Winner != nil {
		out += "\n" + string(a.table().Text(style))
	}
	return []byte(out + "\n" + notesText(style, a.reasons()))
}

// Markdown renders the advice for a pull request or a wiki.
func (a *Advice) Markdown() []byte {
	out := "# Recommendation\n\n" + notesMarkdown("Answer", a.verdict())
	if a.Winner != nil {
		out += "\n" + string(a.table().Markdown())
	}
	return []byte(out + "\n" + notesMarkdown("Reasons", a.reasons()))
}

// BriefText renders the few lines that follow a report.
func (a *Advice) BriefText(style report.Style) []byte {
	return []byte("\n" + notesText(style, a.brief()))
}

// BriefMarkdown is [Advice.BriefText] for a report in Markdown.
func (a *Advice) BriefMarkdown() []byte {
	return []byte("\n## Recommendation\n\n" + notesMarkdown("Answer", a.brief()))
}

func notesText(style report.Style, notes []note) string {
	var b strings.Builder
	for _, n := range notes {
		b.WriteString(style.Paragraph(fmt.Sprintf("%-11s", n.label), n.text))
	}
	return b.String()
}

func notesMarkdown(title string, notes []note) string {
	t := report.NewTable(title, "")
	for _, n := range notes {
		t.Rows = append(t.Rows, []string{n.label, n.text})
	}
	return string(t.Markdown())
}

// table shows the first few that qualify, the best library, and the baseline.
func (a *Advice) table() report.Table {
	const leaders = 3
	var shown []Choice
	for i, c := range a.Qualified {
		if i < leaders || c.Row == a.Library {
			shown = append(shown, c)
		}
	}
	if a.Baseline != nil && !slices.ContainsFunc(shown, func(c Choice) bool { return c.name() == baseline }) {
		shown = append(shown, *a.Baseline)
	}

	t := report.NewTable("row", ">time", ">encode", ">decode", ">transfer", ">size", ">allocs")
	for _, c := range shown {
		t.Rows = append(t.Rows, []string{
			c.name(), duration(c.Total), duration(c.Encode), duration(c.Decode), duration(c.Transfer), byteSize(c.Size), number(c.Allocs),
		})
	}
	return t
}
