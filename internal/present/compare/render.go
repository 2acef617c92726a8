package compare

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/present/report"
)

const (
	mostInText     = 20    // unchanged cells; more would scroll the verdict away
	mostInMarkdown = 60000 // bytes, since GitHub refuses a comment of more than 65,536 characters
)

// Text renders the comparison for a terminal or a log.
func (c *Comparison) Text(style report.Style) []byte {
	var out bytes.Buffer
	writeNotes := func(notes []note) {
		if len(notes) > 0 {
			out.WriteByte('\n')
		}
		for _, n := range notes {
			out.WriteString(style.Paragraph(fmt.Sprintf("%-10s", n.label), n.text))
		}
	}
	out.WriteString(style.Paragraph("", c.verdict()+"."))
	writeNotes(c.caveats())
	for _, s := range c.sections() {
		fmt.Fprintf(&out, "\n%s\n\n%s", s.title, s.table.Text(style))
	}
	if s := c.unchanged(); len(s.table.Rows) > mostInText {
		fmt.Fprintf(&out, "\n%s: -f csv lists every cell.\n", s.title)
	} else if len(s.table.Rows) > 0 {
		fmt.Fprintf(&out, "\n%s\n\n%s", s.title, s.table.Text(style))
	}
	writeNotes(c.method())
	return out.Bytes()
}

// mention is what would notify a GitHub user. No backslash prevents that, but a comment after the sign does.
var mention = regexp.MustCompile(`\B@\b`)

// Markdown renders the comparison for a pull request, with its tables cut until it fits in a comment.
func (c *Comparison) Markdown() []byte {
	sections, unchanged := c.sections(), c.unchanged()
	for lines := 1000; ; lines /= 2 {
		if out := mention.ReplaceAll(c.markdown(sections, unchanged, lines), []byte("@<!---->")); len(out) <= mostInMarkdown || lines == 1 {
			return out
		}
	}
}

func (c *Comparison) markdown(sections []section, unchanged section, lines int) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "## serbench: %s\n", c.verdict())
	if notes := c.caveats(); len(notes) > 0 {
		fmt.Fprintf(&out, "\n%s", notesTable(notes).Markdown())
	}
	for _, s := range sections {
		fmt.Fprintf(&out, "\n### %s\n\n%s", s.title, firstLines(s.table, lines))
	}
	const folded = "\n<details>\n<summary>%s</summary>\n\n%s\n</details>\n"
	if len(unchanged.table.Rows) > 0 {
		fmt.Fprintf(&out, folded, unchanged.title, firstLines(unchanged.table, lines))
	}
	fmt.Fprintf(&out, folded, "How this was judged", notesTable(c.method()).Markdown())
	return out.Bytes()
}

func notesTable(notes []note) report.Table {
	t := report.NewTable("", "note")
	for _, n := range notes {
		t.Rows = append(t.Rows, []string{n.label, n.text})
	}
	return t
}

func firstLines(t report.Table, most int) []byte {
	more := len(t.Rows) - most
	if more <= 0 {
		return t.Markdown()
	}
	t.Rows = t.Rows[:most]
	return fmt.Appendf(t.Markdown(), "\nAnd %d more, which `-f json` lists.\n", more)
}

// CSV renders one line for each cell. What was not measured is empty.
func (c *Comparison) CSV() []byte {
	t := report.NewTable("workload", "row", "op", "effect", "findings", "old_status", "new_status", "old_ns", "new_ns", "ratio", "noise",
		"old_size", "new_size", "old_alloc_bytes", "new_alloc_bytes", "old_allocs", "new_allocs", "note")
	number := func(known bool, x float64) string {
		if !known {
			return ""
		}
		return strconv.FormatFloat(math.Round(1e4*x)/1e4, 'f', -1, 64)
	}
	for _, cell := range c.Cells {
		var findings []string
		for _, f := range cell.Findings {
			findings = append(findings, string(f))
		}
		a, b := cell.Old, cell.New
		then, now := a.Status.Timed(), b.Status.Timed()
		t.Rows = append(t.Rows, []string{
			cell.Workload, cell.Row, string(cell.Op), string(cell.effect()), strings.Join(findings, "; "), string(a.Status), string(b.Status),
			number(a.Time > 0, a.Time), number(b.Time > 0, b.Time), number(cell.Ratio > 0, cell.Ratio), number(cell.Noise > 0, cell.Noise),
			number(then, a.Size), number(now, b.Size), number(then, a.AllocBytes), number(now, b.AllocBytes),
			number(then, a.Allocs), number(now, b.Allocs), b.Note,
		})
	}
	return t.CSV()
}
