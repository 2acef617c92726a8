package document

import (
	"bytes"

	"github.com/rivo/uniseg"
)

// maxTopic is the widest topic that stands beside its notes, not above them.
const maxTopic = 24

// Text renders the document for a terminal or a pipe.
func (d Document) Text(style Style) []byte {
	s := screen{Style: style}
	for _, section := range d {
		s.section(section)
	}
	return s.Bytes()
}

type screen struct {
	bytes.Buffer
	Style
	joined bool // the next block belongs to the line before it
}

// block leaves an empty line between two blocks.
func (s *screen) block() {
	if s.Len() > 0 && !s.joined {
		s.WriteByte('\n')
	}
	s.joined = false
}

func (s *screen) section(section Section) {
	if section.Title != "" && !section.Unseen {
		s.block()
		s.heading(section)
	}
	for _, line := range section.Alerts {
		s.WriteString(s.paragraph(nil, Caution, line))
	}
	if section.Code != "" {
		s.block()
		s.WriteString(section.codeLines())
	}
	marked := false
	if section.Table.Columns != nil {
		s.block()
		marked = s.table(section.Table)
	}
	if len(section.Notes) > 0 {
		s.block()
		s.notes(section, marked)
	}
	s.joined = false
}

func (s *screen) heading(section Section) {
	title := Clean(section.Title)
	switch {
	case section.Level == 3:
		s.WriteString(s.paragraph(nil, accent, title))
		s.joined = true
	case section.Subtitle == "":
		s.WriteString(s.paragraph(nil, strong, title))
	case uniseg.StringWidth(title) <= s.width()/2:
		s.WriteString(s.paragraph([]span{{strong, title + "  "}}, Plain, section.Subtitle))
	default:
		s.WriteString(s.paragraph(nil, strong, title) + s.paragraph(nil, Plain, section.Subtitle))
	}
}

// notes writes topics in one column, labels in the next, and the wrapped text in a third.
func (s *screen) notes(section Section, marked bool) {
	label := func(n Note) string {
		if marked {
			return n.Mark + " " + Clean(n.Label)
		}
		return Clean(n.Label)
	}
	topicWidth, labelWidth := 0, 0
	for _, n := range section.Notes {
		labelWidth = max(labelWidth, uniseg.StringWidth(label(n))+2)
		if width := uniseg.StringWidth(Clean(n.Topic)); width > maxTopic {
			topicWidth = max(topicWidth, 2)
		} else if width > 0 {
			topicWidth = max(topicWidth, width+2)
		}
	}
	for i, n := range section.Notes {
		topic, tone := Clean(n.Topic), Plain
		if i > 0 && n.Topic == section.Notes[i-1].Topic {
			topic = ""
		} else if uniseg.StringWidth(topic) > maxTopic {
			s.WriteString(s.paragraph(nil, strong, topic))
			topic = ""
		}
		if section.Aside || n.Mark != "" {
			tone = Faint
		}
		s.WriteString(s.paragraph([]span{{strong, padRight(topic, topicWidth)}, {n.Tone, padRight(label(n), labelWidth)}}, tone, n.Sentence()))
	}
}
