// Package document is what every command shows people, before it has a format.
//
// A [Document] is a list of sections, each with a table of typed cells and some
// notes. Numbers stay numbers until a renderer writes them: [Document.Text],
// [Document.Markdown], [Table.CSV] or the page's script. Names and notes may come
// from a user's data, so nothing here is escaped, and every renderer escapes.
package document

import (
	"fmt"
	"slices"
	"strings"
)

// A Document is a whole answer of a command.
type Document []Section

// A Section shows those of its parts that it has, in this order.
type Section struct {
	Level    int      `json:"-"` // of its heading, from 1 to 3
	Title    string   `json:"title"`
	Subtitle string   `json:"subtitle"`
	Alerts   []string `json:"alerts"`
	Code     string   `json:"code,omitempty"` // Go source
	Table    Table    `json:"table"`
	Notes    []Note   `json:"notes"`

	Unseen bool `json:"-"`      // text leaves out the title
	Aside  bool `json:"-"`      // small print
	Folded bool `json:"folded"` // closed at first, in a format that can fold
}

// codeLines returns the section's code, indented by four spaces, which Markdown too takes for code and never acts on.
func (s Section) codeLines() string {
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(s.Code, "\t", "    ")) {
		text := strings.TrimLeft(line, " ")
		out.WriteString(strings.TrimRight("    "+line[:len(line)-len(text)]+Clean(strings.TrimSpace(text)), " ") + "\n")
	}
	return out.String()
}

// A Tone is what a text means for the reader. Each format has a colour for it.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Good    Tone = "good"
	Caution Tone = "caution"
	Bad     Tone = "bad"
	Faint   Tone = "faint"
	strong  Tone = "strong"
	accent  Tone = "accent"
)

// A Note is one thing to say, about some rows or about all.
type Note struct {
	Topic string    `json:"-"` // heads the notes in a run that share it
	Label string    `json:"label"`
	Mark  string    `json:"mark,omitempty"` // the [Cell.Mark] that it explains
	Tone  Tone      `json:"tone"`
	Rows  []Subject `json:"rows"`
	Text  string    `json:"text"`
}

// A Subject is a row that a [Note] is about.
type Subject struct {
	Row string   `json:"row"`
	Ops []string `json:"ops"` // if it holds for these alone
}

// Notes gives each text the same label.
func Notes(label string, texts ...string) []Note {
	var notes []Note
	for _, text := range texts {
		notes = append(notes, Note{Label: label, Text: text})
	}
	return notes
}

// Gather adds a note, or adds its rows to an earlier one that says the same.
func Gather(notes []Note, n Note) []Note {
	i := slices.IndexFunc(notes, func(other Note) bool { return other.Label == n.Label && other.Text == n.Text })
	if i < 0 {
		return append(notes, n)
	}
	notes[i].Rows = append(notes[i].Rows, n.Rows...)
	return notes
}

// Sentence returns the note's rows and its text.
func (n Note) Sentence() string {
	var names []string
	for _, s := range n.Rows {
		name := s.Row
		if s.Ops != nil {
			name += " (" + strings.Join(s.Ops, ", ") + ")"
		}
		names = append(names, name)
	}
	if names == nil || n.Text == "" {
		return strings.Join(names, ", ") + n.Text
	}
	return strings.Join(names, ", ") + ": " + n.Text
}

// Some lists names, and counts those after the most, unless that is only one.
func Some(names []string, most int) string {
	if len(names) > most+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// Distinct returns each item once, in the order of first appearance.
func Distinct[T comparable](items []T) []T {
	var once []T
	seen := map[T]bool{}
	for _, item := range items {
		if !seen[item] {
			once, seen[item] = append(once, item), true
		}
	}
	return once
}
