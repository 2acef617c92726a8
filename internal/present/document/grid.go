package document

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/serbench/serbench/internal/present/units"
)

const (
	minBar      = 5
	maxBar      = 24
	minWrapped  = 20 // columns for a last column of prose
	spreadWidth = 4
)

// A grid is a table fitted to a screen.
type grid struct {
	Table
	style   Style
	texts   [][]string // the titles, then the lines
	spreads [][]string // what follows each text, in a fainter tone
	widths  []int
	gap     int
	bar     int // its full width, or 0 for no bars
}

// table reports whether it had to write the cells' marks for their texts.
func (s *screen) table(t Table) (marked bool) {
	hasMarks := slices.ContainsFunc(slices.Concat(t.Lines...), func(c Cell) bool { return c.Mark != "" })
	if g := newGrid(t, s.Style, 2); hasMarks && g.spare() < 0 {
		s.marks(g)
		return true
	}
	g := fit(t, s.Style)
	for i := range g.texts {
		s.WriteString(g.line(i))
		switch {
		case g.bar == 0:
		case i == 0:
			s.WriteString(spaces(g.gap) + s.paint(strong, "speed"))
		case t.Bars[i-1] > 0:
			s.WriteString(spaces(g.gap) + s.paint(cmp.Or(g.tone(i, 0), accent), bar(t.Bars[i-1], g.bar)))
		}
		s.WriteByte('\n')
	}
	return false
}

// fit gives up, in turn, the wide gaps, the bars, and the room for the
// longest names, which then get a line of their own.
func fit(t Table, style Style) grid {
	wide, tight := newGrid(t, style, 2).wrapped(), newGrid(t, style, 1).wrapped()
	if style.Bars && t.Bars != nil {
		for _, g := range []grid{wide, tight} {
			g.bar = min(maxBar, g.spare()-g.gap)
			if g.bar >= minBar*g.gap {
				return g
			}
		}
	}
	if wide.spare() >= 0 {
		return wide
	}
	name := slices.IndexFunc(t.Columns, func(c Column) bool { return !c.Right })
	tight.widths[name] = max(len(t.Columns[name].Title), tight.widths[name]+min(tight.spare(), 0))
	return tight
}

func newGrid(t Table, style Style, gap int) grid {
	g := grid{Table: t, style: style, gap: gap, widths: make([]int, len(t.Columns))}
	g.texts = t.written(func(c Cell) string { return Clean(c.main()) })
	g.spreads = t.written(func(Cell) string { return "" })
	for column, c := range t.Columns {
		if gap == 1 {
			g.texts[0][column] = cmp.Or(c.Short, g.texts[0][column])
		}
		sampled := slices.ContainsFunc(t.Lines, func(line []Cell) bool { return line[column].Sampled })
		for i, line := range t.Lines {
			if cell := line[column]; cell.Sampled {
				g.spreads[1+i][column] = " " + padLeft(units.Spread(cell.Value, cell.High), spreadWidth)
			} else if sampled && cell.Unit != "" {
				g.spreads[1+i][column] = spaces(1 + spreadWidth)
			}
		}
		for i := range g.texts {
			g.widths[column] = max(g.widths[column], uniseg.StringWidth(g.texts[i][column]+g.spreads[i][column]))
		}
	}
	return g
}

// wrapped narrows a last column of prose, which can wrap, to the room that is left.
func (g grid) wrapped() grid {
	if last := len(g.Columns) - 1; !g.Columns[last].Right && g.spare() < 0 {
		g.widths[last] = max(min(minWrapped, g.widths[last]), g.widths[last]+g.spare())
	}
	return g
}

func (g grid) spare() int { return g.style.width() - g.start(len(g.widths)) + g.gap }

// start returns where a column begins.
func (g grid) start(column int) int {
	at := column * g.gap
	for _, width := range g.widths[:column] {
		at += width
	}
	return at
}

func (g grid) line(index int) string {
	var b strings.Builder
	for i, text := range g.texts[index] {
		width, tone, spread := g.widths[i], g.tone(index, i), g.spreads[index][i]
		switch {
		case g.Columns[i].Right:
			b.WriteString(g.style.paint(tone, padLeft(text, width-uniseg.StringWidth(spread))) + g.style.paint(Faint, spread))
		case i == len(g.widths)-1:
			b.WriteString(g.style.paint(tone, strings.Join(wrap(text, width), "\n"+spaces(g.start(i)))))
		case uniseg.StringWidth(text) > width:
			pieces := chop(text, g.style.width()-g.start(i))
			b.WriteString(g.style.paint(tone, strings.Join(pieces, "\n"+spaces(g.start(i)))) + "\n" + spaces(g.start(i)+width))
		default:
			b.WriteString(g.style.paint(tone, padRight(text, width)))
		}
		b.WriteString(spaces(g.gap))
	}
	return strings.TrimRight(b.String(), " ")
}

func (g grid) tone(line, column int) Tone {
	if line == 0 {
		return strong
	}
	return g.Lines[line-1][column].Tone
}

// marks gives each column one letter, and each title a line of its own that leads down to it.
func (s *screen) marks(g grid) {
	titles := g.texts[0][1:]
	indent, gap := g.widths[0]+2, "  "
	needed := func() (width int) {
		for i, title := range titles {
			width = max(width, indent+i*(1+len(gap))+uniseg.StringWidth(title))
		}
		return width
	}
	if needed() > s.width() {
		gap = " "
	}
	indent = max(0, indent-max(0, needed()-s.width()))

	for i, title := range titles {
		s.WriteString(spaces(indent) + s.paint(Faint, strings.Repeat("|"+gap, i)) + s.paint(strong, title) + "\n")
	}
	for i, cells := range g.Lines {
		name := g.texts[1+i][0]
		line := padRight(name, indent)
		if uniseg.StringWidth(name) >= indent {
			line = name + "\n" + spaces(indent)
		}
		for _, cell := range cells[1:] {
			line += s.paint(cell.Tone, cmp.Or(cell.Mark, " ")) + gap
		}
		s.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}
