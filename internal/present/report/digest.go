package report

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A Digest is what [Text] says apart from its rankings, for a format that
// ranks by itself. Its text is not yet escaped.
type Digest struct {
	Title    string     `json:"title"`
	Header   []string   `json:"header"` // the machine, and then any warning
	Jobs     []Term     `json:"jobs"`
	Chapters []Chapter  `json:"chapters"` // one for each workload
	Probes   []ProbeSet `json:"probes"`
	Legend   []Note     `json:"legend"`
}

// A Term is a name and its meaning.
type Term struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// A Chapter is the part of a [Digest] about one workload.
type Chapter struct {
	Name     string  `json:"name"`
	Subtitle string  `json:"subtitle"`
	Answers  []Note  `json:"-"`
	Sheets   []Sheet `json:"sheets"`
	Notes    []Note  `json:"notes"`
}

// A Sheet is a table that ranks nothing, so that any of its lines can be left out.
type Sheet struct {
	Title   string     `json:"title"`
	Columns []string   `json:"columns"`
	Lines   [][]string `json:"lines"` // a row's name, and then a text for each column
}

// A Note is one thing to say, about some rows or about all.
type Note struct {
	Label string    `json:"label"`
	Text  string    `json:"text"`
	Tone  string    `json:"tone"` // good, caution, bad, faint, or empty
	Rows  []Subject `json:"rows"`
}

// A Subject is a row that a [Note] is about.
type Subject struct {
	Row string   `json:"row"`
	Ops []string `json:"ops"` // empty if it holds for both encode and decode
}

// A ProbeSet is the probes that share a table.
type ProbeSet struct {
	Title    string          `json:"title"`
	Question string          `json:"question"`
	Probes   []string        `json:"probes"`
	Best     results.Outcome `json:"best"`
	Outcomes []Note          `json:"outcomes"`
}

var toneNames = map[tone]string{good: "good", caution: "caution", bad: "bad", faint: "faint"}

// DigestOf returns the digest of a file.
func DigestOf(f *results.File) Digest {
	d := Digest{Title: strings.TrimSpace("serbench " + f.Serbench), Header: header(f), Legend: exported(legend(f))}
	jobs := ranking.Jobs(f)
	for _, job := range jobs {
		d.Jobs = append(d.Jobs, Term{job, strings.TrimPrefix(jobTitle(job), job+": ")})
	}
	for _, w := range f.Workloads {
		m := measure(f, w)
		d.Chapters = append(d.Chapters, Chapter{w.Label(), subtitle(w), exported(answers(m, jobs)), sheets(m, jobs), rowNotes(m)})
	}
	for _, m := range matrices(f.Checks) {
		d.Probes = append(d.Probes, ProbeSet{m.title, m.question, titles(m.table)[1:], m.group.Best(), exported(m.legend(spelled))})
	}
	return d
}

func exported(notes []note) (all []Note) {
	for _, n := range notes {
		all = append(all, Note{Label: n.label, Text: n.text, Tone: toneNames[n.tone]})
	}
	return all
}

func titles(t Table) (all []string) {
	for _, c := range t.Columns {
		all = append(all, c.Title)
	}
	return all
}

func sheets(m measured, jobs []string) (all []Sheet) {
	rowOf := map[string]string{}
	for _, c := range m.cells {
		rowOf[m.label(c.Row)] = c.Row
	}
	for _, s := range sections(m, jobs) {
		if ranked := s.table.bars != nil; ranked {
			continue
		}
		for _, line := range s.table.Rows {
			line[0] = rowOf[line[0]]
		}
		all = append(all, Sheet{s.title, titles(s.table)[1:], s.table.Rows})
	}
	return all
}

// rowNotes are the [notes], with the rows of each remark kept apart from its text.
func rowNotes(m measured) []Note {
	flat := notes(m)
	all := exported(flat)
	for _, r := range remarks(m) {
		n := &all[slices.Index(flat, r.note())]
		n.Text = r.text
		for _, row := range r.rows {
			n.Rows = append(n.Rows, Subject{row, r.onlyOps(row)})
		}
	}
	return all
}
