package document

import (
	"bytes"
	"encoding/csv"
	"strings"

	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// LossyMark follows the name of a row that changed a value's representation.
const LossyMark = "~"

// A Table has one cell in each line for each column.
type Table struct {
	Columns []Column  `json:"columns"`
	Lines   [][]Cell  `json:"lines"`
	Bars    []float64 `json:"-"` // for each line of a ranking, its speed as a share of the best
}

// A Column is a table's column.
type Column struct {
	Title string `json:"title"`
	Hint  string `json:"hint,omitempty"` // what the title means
	Short string `json:"-"`              // the title where room is scarce
	Right bool   `json:"-"`              // aligned to the right, as numbers are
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

// Add appends a line.
func (t *Table) Add(cells ...Cell) { t.Lines = append(t.Lines, cells) }

// A Cell is a text, a row's name, or a number with any text that goes before it.
type Cell struct {
	Text  string       `json:"text,omitempty"`
	Lossy bool         `json:"lossy,omitempty"`
	Value float64      `json:"value,omitempty"`
	Unit  results.Unit `json:"unit,omitempty"` // set for a number
	Tone  Tone         `json:"tone,omitempty"`

	// Sampled is set for a number with an interval. Low and High are 0 if that is not known.
	Sampled bool    `json:"sampled,omitempty"`
	Low     float64 `json:"low,omitempty"`
	High    float64 `json:"high,omitempty"`

	Absent bool   `json:"absent,omitempty"`
	Mark   string `json:"mark,omitempty"`   // one letter to stand for the text where room is scarce
	Detail string `json:"detail,omitempty"` // for a format that can show more on demand
}

// Missing stands for what was not measured.
var Missing = Cell{Absent: true}

// Text returns a cell of text.
func Text[S ~string](text S) Cell { return Cell{Text: string(text)} }

// Texts returns a cell for each text.
func Texts(texts ...string) []Cell {
	var cells []Cell
	for _, text := range texts {
		cells = append(cells, Text(text))
	}
	return cells
}

// Row returns the name of an entry's row.
func Row(e ranking.Entry) Cell { return Cell{Text: e.Row, Lossy: e.Lossy} }

// Number returns a number without an interval.
func Number(x float64, unit results.Unit) Cell { return Cell{Value: x, Unit: unit} }

// Positive is [Number], but takes 0 for [Missing].
func Positive[N int | float64](x N, unit results.Unit) Cell {
	if x > 0 {
		return Number(float64(x), unit)
	}
	return Missing
}

// Figure returns a figure, with its interval if it has samples.
func Figure(f ranking.Figure, unit results.Unit) Cell {
	if !f.Measured() {
		return Missing
	}
	return Cell{Value: f.Mean, Unit: unit, Sampled: f.Batches() > 0, Low: f.Low, High: f.High}
}

// ToBest returns an entry's ratio to the best one. That of the best itself has no interval.
func ToBest(e ranking.Entry) Cell {
	c := Figure(e.ToBest, results.Ratio)
	c.Sampled = c.Sampled && c.Value != 1
	return c
}

// In returns the cell in a tone.
func (c Cell) In(tone Tone) Cell {
	c.Tone = tone
	return c
}

// String writes the cell for people.
func (c Cell) String() string {
	if c.Sampled {
		return c.main() + " " + units.Spread(c.Value, c.High)
	}
	return c.main()
}

// main is all but the interval.
func (c Cell) main() string {
	if c.Absent {
		return "-"
	}
	text := c.Text
	if c.Unit != "" {
		text += units.Format(c.Value, c.Unit)
	}
	if c.Lossy {
		text += LossyMark
	}
	return text
}

// CSV renders t with a header line. A number is in its base unit, and what is missing is empty.
func (t Table) CSV() []byte {
	var out bytes.Buffer
	// Writing to memory with the default separator cannot fail.
	_ = csv.NewWriter(&out).WriteAll(t.written(func(c Cell) string {
		if c.Unit != "" {
			return units.Decimal(c.Value, 4)
		}
		return csvText(c.Text)
	}))
	return out.Bytes()
}

// written returns the titles and then the lines.
func (t Table) written(write func(Cell) string) [][]string {
	lines := make([][]string, 1+len(t.Lines))
	for _, c := range t.Columns {
		lines[0] = append(lines[0], write(Text(c.Title)))
	}
	for i, line := range t.Lines {
		for _, cell := range line {
			lines[1+i] = append(lines[1+i], write(cell))
		}
	}
	return lines
}
