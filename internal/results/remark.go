package results

import (
	"cmp"
	"slices"
	"strings"
)

// A Remark is one thing that verifying found out about a cell.
type Remark struct {
	Kind RemarkKind `json:"kind"`
	Text string     `json:"text"` // holds none of a user's values or map keys

	// Full is Text with the user's values, if it has any. No file holds it:
	// only [File.WithValues] brings it out.
	Full string `json:"-"`
}

// A RemarkKind says what a remark is about.
type RemarkKind string

// The kinds of remark.
const (
	Fault    RemarkKind = "fault"     // why the cell is not timed
	Loss     RemarkKind = "loss"      // what came back changed, and whose doing that is
	RealType RemarkKind = "real-type" // what happens on the declared type, where a copy was timed
	Setting  RemarkKind = "setting"   // what the status rests on, and what the plain call does
	Edge     RemarkKind = "edge"      // what holds on the user's data, but not for an edge value
	GoOnly   RemarkKind = "go-only"   // why other languages cannot read these bytes
	Warning  RemarkKind = "warning"
)

// NoteOf joins remarks into a cell's note.
func NoteOf(remarks []Remark) string {
	texts := make([]string, len(remarks))
	for i, r := range remarks {
		texts[i] = r.Text
	}
	return strings.Join(texts, "; ")
}

// WithValues returns a copy of f whose notes show the user's values.
func (f *File) WithValues() *File {
	shown := *f
	shown.Cells = slices.Clone(f.Cells)
	for i, c := range shown.Cells {
		c.Remarks, c.Compat.Remarks = inFull(c.Remarks), inFull(c.Compat.Remarks)
		if len(c.Remarks) > 0 {
			c.Note = NoteOf(c.Remarks)
		}
		shown.Cells[i] = c
	}
	return &shown
}

func inFull(remarks []Remark) []Remark {
	remarks = slices.Clone(remarks)
	for i, r := range remarks {
		remarks[i].Text = cmp.Or(r.Full, r.Text)
	}
	return remarks
}
