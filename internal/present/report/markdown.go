package report

import (
	"bytes"
	"fmt"

	"github.com/serbench/serbench/internal/results"
)

// Markdown renders a report for a pull request or a wiki.
func Markdown(f *results.File) []byte {
	o := outlineOf(f)
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n\n", markdownText(o.title))
	for _, line := range o.header {
		fmt.Fprintf(&out, "_%s_\n\n", markdownText(line))
	}
	for _, v := range o.verdicts {
		fmt.Fprintf(&out, "- **%s**\n", markdownText(v.workload))
		markdownNotes(&out, "  ", v.answers)
	}
	for _, c := range o.chapters {
		fmt.Fprintf(&out, "\n## %s\n\n_%s_\n", markdownText(c.title), markdownText(c.subtitle))
		for _, s := range c.sections {
			if s.title != "" {
				fmt.Fprintf(&out, "\n### %s\n", markdownText(s.title))
			}
			fmt.Fprintf(&out, "\n%s", s.table.Markdown())
		}
		if len(c.notes) > 0 {
			out.WriteByte('\n')
			markdownNotes(&out, "", c.notes)
		}
	}
	if len(f.Checks) > 0 {
		fmt.Fprintf(&out, "\n%s", ChecksMarkdown(f))
	}
	out.WriteString("\n## How to read this\n\n")
	markdownNotes(&out, "", o.legend)
	return out.Bytes()
}

func markdownNotes(out *bytes.Buffer, indent string, notes []note) {
	for _, n := range notes {
		fmt.Fprintf(out, "%s- **%s:** %s\n", indent, markdownText(n.label), markdownText(n.text))
	}
}
