package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

const (
	minBar     = 5
	maxBar     = 24
	minWrapped = 20 // columns for a last column of prose
)

// A grid is a table fitted to a screen.
type grid struct {
	Table
	style  Style
	lines  [][]string // the titles, then the rows
	widths []int
	gap    int
	bar    int // its full width, or 0 for no bars
}

// Text renders t in aligned columns that fit the screen.
func (t Table) Text(style Style) []byte {
	g := fit(t, style)
	var b strings.Builder
	for i := range g.lines {
		b.WriteString(g.line(i))
		switch {
		case g.bar == 0:
		case i == 0:
			b.WriteString(spaces(g.gap) + style.paint(strong, "speed"))
		case t.bars[i-1] > 0:
			b.WriteString(spaces(g.gap) + style.paint(cmp.Or(t.tones[i-1][0], accent), bar(t.bars[i-1], g.bar)))
		}
		b.WriteByte('\n')
	}
	return []byte(b.String())
}

// fit gives up, in turn, the wide gaps, the bars, and the room for the
// longest names, which then get a line of their own.
func fit(t Table, style Style) grid {
	wide, tight := newGrid(t, style, 2), newGrid(t, style, 1)
	if style.Bars && t.bars != nil {
		for _, g := range []grid{wide, tight} {
			if g.bar = min(maxBar, g.spare()-g.gap); g.bar >= minBar*g.gap {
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

// newGrid narrows a last column of prose, which can wrap, to the room that is left.
func newGrid(t Table, style Style, gap int) grid {
	g := grid{Table: t, style: style, lines: t.escaped(Clean), gap: gap}
	if gap == 1 {
		for i, c := range t.Columns {
			g.lines[0][i] = cmp.Or(c.short, g.lines[0][i])
		}
	}
	g.measure()
	if last := len(t.Columns) - 1; !t.Columns[last].Right && g.spare() < 0 {
		g.widths[last] = max(min(minWrapped, g.widths[last]), g.widths[last]+g.spare())
	}
	return g
}

func (g *grid) measure() {
	g.widths = make([]int, len(g.Columns))
	for _, line := range g.lines {
		for i, cell := range line {
			g.widths[i] = max(g.widths[i], uniseg.StringWidth(cell))
		}
	}
}

func (g *grid) spare() int { return g.style.width() - g.start(len(g.widths)) + g.gap }

// start returns where a column begins.
func (g *grid) start(column int) int {
	at := column * g.gap
	for _, width := range g.widths[:column] {
		at += width
	}
	return at
}

func (g *grid) line(index int) string {
	var b strings.Builder
	for i, cell := range g.lines[index] {
		width, tone := g.widths[i], g.tone(index, i)
		switch {
		case g.Columns[i].Right:
			b.WriteString(g.number(tone, padLeft(cell, width)))
		case i == len(g.widths)-1:
			b.WriteString(g.style.paint(tone, strings.Join(wrap(cell, width), "\n"+spaces(g.start(i)))))
		case uniseg.StringWidth(cell) > width:
			pieces := chop(cell, g.style.width()-g.start(i))
			b.WriteString(g.style.paint(tone, strings.Join(pieces, "\n"+spaces(g.start(i)))) + "\n" + spaces(g.start(i)+width))
		default:
			b.WriteString(g.style.paint(tone, padRight(cell, width)))
		}
		b.WriteString(spaces(g.gap))
	}
	return strings.TrimRight(b.String(), " ")
}

// number lets a time's spread recede, so that the eye goes down the means.
func (g *grid) number(t tone, cell string) string {
	mean, spread, found := strings.Cut(cell, "±")
	if !found {
		return g.style.paint(t, cell)
	}
	return g.style.paint(t, mean) + g.style.paint(faint, "±"+spread)
}

func (g *grid) tone(line, column int) tone {
	switch {
	case line == 0:
		return strong
	case g.tones == nil:
		return plain
	}
	return g.tones[line-1][column]
}
