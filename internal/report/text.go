package report

import (
	"bytes"
	"strings"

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
		p.WriteString(style.paragraph(plain, "", caution, line))
	}
	p.WriteByte('\n')
	p.verdicts(o.verdicts)
	for _, c := range o.chapters {
		p.chapter(c)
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
		p.WriteString(p.style.paragraph(strong, title+"  ", plain, subtitle))
		return
	}
	p.WriteString(p.style.paragraph(plain, "", strong, title))
	p.WriteString(p.style.paragraph(plain, "", plain, subtitle))
}

func (p *page) verdicts(verdicts []verdict) {
	nameWidth := 0
	for _, v := range verdicts {
		if width := uniseg.StringWidth(Clean(v.workload)); width <= maxLead {
			nameWidth = max(nameWidth, width)
		}
	}
	indent := spaces(nameWidth + 2)
	for _, v := range verdicts {
		answers := page{style: p.style}
		answers.notes(indent, v.answers, plain)
		if name := Clean(v.workload); uniseg.StringWidth(name) <= maxLead {
			p.WriteString(p.style.paint(strong, padRight(name, len(indent))))
			answers.Next(len(indent))
		} else {
			p.WriteString(p.style.paragraph(plain, "", strong, name))
		}
		p.Write(answers.Bytes())
	}
}

func (p *page) chapter(c chapter) {
	p.WriteByte('\n')
	p.heading(c.title, c.subtitle)
	for _, s := range c.sections {
		p.WriteByte('\n')
		if s.title != "" {
			p.WriteString(p.style.paragraph(plain, "", accent, s.title))
		}
		p.Write(s.table.Text(p.style))
	}
	if len(c.notes) > 0 {
		p.WriteByte('\n')
		p.notes("", c.notes, plain)
	}
}

// notes writes labels in one column and their wrapped text in another.
func (p *page) notes(indent string, notes []note, text tone) {
	labelWidth := 0
	for _, n := range notes {
		labelWidth = max(labelWidth, uniseg.StringWidth(n.label))
	}
	for _, n := range notes {
		lines := p.style.paragraph(n.tone, indent+padRight(n.label, labelWidth+2), text, n.text)
		// Colour may have put an escape sequence before the indent; it belongs after.
		p.WriteString(indent + strings.Replace(lines, indent, "", 1))
	}
}
