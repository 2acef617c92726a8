package document

import (
	"strings"

	"github.com/rivo/uniseg"
)

// The bounds on the width of text.
const (
	minWidth = 60
	maxWidth = 100
)

// A Style says what the reader's screen can show. The zero Style suits a pipe.
type Style struct {
	Colour bool
	Bars   bool
	Width  int // of the terminal; text never goes past 100 columns
}

func (s Style) width() int {
	if s.Width == 0 {
		return maxWidth
	}
	return min(max(s.Width, minWidth), maxWidth)
}

// colours has the parameter of a terminal's escape sequence for each tone.
var colours = map[Tone]string{strong: "1", Faint: "2", Bad: "31", Good: "32", Caution: "33", accent: "36"}

func (s Style) paint(t Tone, text string) string {
	if !s.Colour || t == Plain || strings.TrimSpace(text) == "" {
		return text
	}
	return "\x1b[" + colours[t] + "m" + text + "\x1b[0m"
}

// Paragraph returns text as safe lines that fit the screen, the first one
// after lead and the others indented as far.
func (s Style) Paragraph(lead, text string) string {
	return s.paragraph([]span{{Plain, Clean(lead)}}, Plain, text)
}

// A span is clean text in one tone.
type span struct {
	tone Tone
	text string
}

func (s Style) paragraph(lead []span, t Tone, text string) string {
	prefix, indent := "", 0
	for _, part := range lead {
		prefix += s.paint(part.tone, part.text)
		indent += uniseg.StringWidth(part.text)
	}
	var b strings.Builder
	for _, line := range wrap(Clean(text), s.width()-indent) {
		b.WriteString(strings.TrimRight(prefix+s.paint(t, line), " ") + "\n")
		prefix = spaces(indent)
	}
	return b.String()
}

// wrap breaks at spaces only, since names hold hyphens, and inside a word only
// when it is longer than a line.
func wrap(text string, width int) []string {
	var lines []string
	line := ""
	for _, word := range strings.Split(strings.TrimSpace(text), " ") {
		if line != "" && uniseg.StringWidth(line)+1+uniseg.StringWidth(word) <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		pieces := chop(word, width)
		lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
	}
	return append(lines, line)
}

func chop(word string, width int) []string {
	pieces, used := []string{""}, 0
	for g := uniseg.NewGraphemes(word); g.Next(); {
		if used > 0 && used+g.Width() > width {
			pieces, used = append(pieces, ""), 0
		}
		pieces[len(pieces)-1] += g.Str()
		used += g.Width()
	}
	return pieces
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func padRight(s string, width int) string { return s + spaces(width-uniseg.StringWidth(s)) }

func padLeft(s string, width int) string { return spaces(width-uniseg.StringWidth(s)) + s }

// bar draws a share of width, to an eighth of a column.
func bar(share float64, width int) string {
	if share <= 0 {
		return ""
	}
	eighths := max(1, int(share*float64(width)*8+0.5))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
