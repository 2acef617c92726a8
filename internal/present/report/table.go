package report

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// A Table holds text that is not yet escaped.
type Table struct {
	Columns []Column
	Rows    [][]string

	tones [][]tone  // for each cell, or nil
	bars  []float64 // for each row a share from 0 to 1, or nil
}

// A Column is a table's column.
type Column struct {
	Title string
	Right bool // aligned to the right, as numbers are

	short string // the title where room is scarce
}

// NewTable starts a table. A title that begins with ">" is aligned to the right.
func NewTable(titles ...string) Table {
	var t Table
	for _, title := range titles {
		name, right := strings.CutPrefix(title, ">")
		t.Columns = append(t.Columns, Column{Title: name, Right: right})
	}
	return t
}

// CSV renders t with a header line.
func (t Table) CSV() []byte {
	var out bytes.Buffer
	// Writing to memory with the default separator cannot fail.
	_ = csv.NewWriter(&out).WriteAll(t.escaped(csvText))
	return out.Bytes()
}

// Markdown renders t as a pipe table.
func (t Table) Markdown() []byte {
	var out bytes.Buffer
	for i, line := range t.escaped(markdownText) {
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
	return out.Bytes()
}

// escaped returns the titles and then the rows.
func (t Table) escaped(escape func(string) string) [][]string {
	lines := make([][]string, 1+len(t.Rows))
	for _, c := range t.Columns {
		lines[0] = append(lines[0], escape(c.Title))
	}
	for i, row := range t.Rows {
		for _, cell := range row {
			lines[1+i] = append(lines[1+i], escape(cell))
		}
	}
	return lines
}
