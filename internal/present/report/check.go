package report

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// ChecksText renders a file's checks for a terminal or a pipe: a matrix for
// each group of probes, and then the details.
func ChecksText(f *results.File, style Style) []byte {
	p := page{style: style}
	for i, m := range matrices(f.Checks) {
		if i > 0 {
			p.WriteByte('\n')
		}
		p.matrix(m)
	}
	for _, c := range checkDetails(f.Checks) {
		p.WriteString("\n" + style.paragraph(nil, strong, c.title))
		p.notes("  ", c.notes, plain)
	}
	return p.Bytes()
}

// ChecksMarkdown renders the same as [ChecksText], under headings of the second level.
func ChecksMarkdown(f *results.File) []byte {
	var out bytes.Buffer
	for _, m := range matrices(f.Checks) {
		fmt.Fprintf(&out, "\n## %s\n\n_%s_\n\n%s\n", m.title, markdownText(m.question), m.table.Markdown())
		markdownNotes(&out, "", m.legend(spelled))
	}
	for i, c := range checkDetails(f.Checks) {
		if i == 0 {
			out.WriteString("\n## Details of the checks\n")
		}
		fmt.Fprintf(&out, "\n### %s\n\n", markdownText(c.title))
		markdownNotes(&out, "", c.notes)
	}
	return bytes.TrimPrefix(out.Bytes(), []byte("\n"))
}

// ChecksCSV renders one line for each check.
func ChecksCSV(f *results.File) []byte {
	t := NewTable("row", "probe", "outcome", "detail")
	for _, c := range f.Checks {
		t.Rows = append(t.Rows, []string{c.Row, c.Probe, string(c.Outcome), c.Detail})
	}
	return t.CSV()
}

// checkDetails has a chapter for each probe, and in it one note for all the rows that fared alike.
func checkDetails(checks []results.Check) []chapter {
	type fate struct {
		outcome results.Outcome
		detail  string
	}
	checks = slices.DeleteFunc(slices.Clone(checks), func(c results.Check) bool { return c.Detail == "" })
	var chapters []chapter
	for _, probe := range distinct(checks, func(c results.Check) string { return c.Probe }) {
		var fates []fate
		rows := map[fate][]string{}
		for _, c := range checks {
			if f := (fate{c.Outcome, c.Detail}); c.Probe == probe {
				if rows[f] == nil {
					fates = append(fates, f)
				}
				rows[f] = append(rows[f], c.Row)
			}
		}
		slices.SortStableFunc(fates, func(a, b fate) int { return cmp.Compare(rankOf(a.outcome), rankOf(b.outcome)) })
		c := chapter{title: probe}
		for _, f := range fates {
			c.notes = append(c.notes, note{
				label: Clean(string(f.outcome)), text: strings.Join(rows[f], ", ") + ": " + f.detail, tone: outcomeTone(results.GroupOf(probe), f.outcome),
			})
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// distinct returns what key gives for the checks, each once and in the order of first appearance.
func distinct(checks []results.Check, key func(results.Check) string) []string {
	var keys []string
	seen := map[string]bool{}
	for _, c := range checks {
		if k := key(c); !seen[k] {
			keys, seen[k] = append(keys, k), true
		}
	}
	return keys
}
