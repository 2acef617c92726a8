package report

import (
	"bytes"

	"github.com/rivo/uniseg"

	"github.com/serbench/serbench/internal/results"
)

// maxLead is the longest workload name that stands beside its verdict, not above it.
const maxLead = 24

// Text renders a report for a terminal or a pipe.
func Text(f *results.File, style Style) []byte {
	o := outlineOf(f)
	p := page{style: style}
	p.heading(o.title, o.header[0])
	for _, line := range o.header[1:] {
		p.WriteString(style.paragraph(nil, caution, line))
	}
	p.WriteByte('\n')
	p.verdicts(o.verdicts)
	for _, c := range o.chapters {
		p.chapter(c)
	}
	for _, m := range matrices(f.Checks) {
		p.WriteByte('\n')
		p.matrix(m)
	}
	p.WriteByte('\n')
	p.notes("", o.legend, faint)
	return p.Bytes()
}

type page struct {
	bytes.Buffer
	style Style
}

func (p *page) heading(title, subtitle string) {
	if title = Clean(title); uniseg.StringWidth(title) <= p.style.width()/2 {
		p.WriteString(p.style.paragraph([]span{{strong, title + "  "}}, plain, subtitle))
		return
	}
	p.WriteString(p.style.paragraph(nil, strong, title))
	p.WriteString(p.style.paragraph(nil, plain, subtitle))
}

func (p *page) verdicts(verdicts []verdict) {
	nameWidth := 0
	for _, v := range verdicts {
		if width := uniseg.StringWidth(Clean(v.workload)); width <= maxLead {
			nameWidth = max(nameWidth, width)
		}
	}
	for _, v := range verdicts {
		name := Clean(v.workload)
		if uniseg.StringWidth(name) > maxLead {
			p.WriteString(p.style.paragraph(nil, strong, name))
			name = ""
		}
		p.notes(padRight(name, nameWidth+2), v.answers, plain)
	}
}

func (p *page) chapter(c chapter) {
	p.WriteByte('\n')
	p.heading(c.title, c.subtitle)
	for _, s := range c.sections {
		p.WriteByte('\n')
		if s.title != "" {
			p.WriteString(p.style.paragraph(nil, accent, s.title))
		}
		p.Write(s.table.Text(p.style))
	}
	if len(c.notes) > 0 {
		p.WriteByte('\n')
		p.notes("", c.notes, plain)
	}
}

// notes writes labels in one column and their wrapped text in another.
// The first label comes after the title, and the others below it.
func (p *page) notes(title string, notes []note, text tone) {
	labelWidth := 0
	for _, n := range notes {
		labelWidth = max(labelWidth, uniseg.StringWidth(n.label))
	}
	for _, n := range notes {
		p.WriteString(p.style.paragraph([]span{{strong, title}, {n.tone, padRight(n.label, labelWidth+2)}}, text, n.text))
		title = spaces(uniseg.StringWidth(title))
	}
}
