package document

import (
	"fmt"
	"html"
	"strings"
)

// Markdown renders the document for a pull request or a wiki.
func (d Document) Markdown() []byte {
	var blocks []string
	for _, s := range d {
		blocks = append(blocks, s.markdown()...)
	}
	return []byte(strings.Join(blocks, "\n"))
}

// markdown returns blocks, each of which ends its last line.
func (s Section) markdown() []string {
	var blocks []string
	switch {
	case s.Folded:
		blocks = append(blocks, "<details><summary>"+html.EscapeString(Clean(s.Title))+"</summary>\n")
	case s.Title != "":
		blocks = append(blocks, strings.Repeat("#", s.Level)+" "+markdownText(s.Title)+"\n")
	}
	for _, line := range append([]string{s.Subtitle}, s.Alerts...) {
		if line != "" {
			blocks = append(blocks, "_"+markdownText(line)+"_\n")
		}
	}
	if s.Code != "" {
		blocks = append(blocks, s.codeLines())
	}
	if s.Table.Columns != nil {
		blocks = append(blocks, s.Table.markdown())
	}
	if len(s.Notes) > 0 {
		blocks = append(blocks, markdownNotes(s.Notes))
	}
	if s.Folded {
		blocks = append(blocks, "</details>\n")
	}
	return blocks
}

func (t Table) markdown() string {
	var out strings.Builder
	for i, line := range t.written(func(c Cell) string { return markdownText(c.String()) }) {
		out.WriteString("| " + strings.Join(strings.Fields(strings.Join(line, " | ")), " ") + " |\n")
		if i > 0 {
			continue
		}
		for _, c := range t.Columns {
			if c.Right {
				out.WriteString("|--:")
			} else {
				out.WriteString("|---")
			}
		}
		out.WriteString("|\n")
	}
	return out.String()
}

func markdownNotes(notes []Note) string {
	var out strings.Builder
	for i, n := range notes {
		if n.Topic != "" {
			if i == 0 || n.Topic != notes[i-1].Topic {
				fmt.Fprintf(&out, "- **%s**\n", markdownText(n.Topic))
			}
			out.WriteString("  ")
		}
		fmt.Fprintf(&out, "- **%s:** %s\n", markdownText(n.Label), markdownText(n.Sentence()))
	}
	return out.String()
}
