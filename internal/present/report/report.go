// Package report says what a results file holds. Each format is one pure function of it.
//
// The formats for people show a [Report]: [Text] and [Markdown] as a document, and
// package page with rankings of its own. Those for programs go cell by cell.
package report

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A Report is all that is said of a file, but for the score over several workloads.
type Report struct {
	Header   document.Section
	Chapters []Chapter // one for each workload
	Checks   document.Document
	Legend   []document.Note
}

// A Chapter is about one workload.
type Chapter struct {
	Name, Subtitle string
	Answers        []document.Note
	Setup          document.Document // of the row that the answers name as the drop-in
	Tables         document.Document
	Notes          []document.Note
}

// Of returns the report on a file.
func Of(x *ranking.Index) Report {
	r := Report{Header: header(x.File), Checks: matrices(x.File), Legend: legend(x.File)}
	for _, t := range x.Tables {
		jobs := jobsOn(x, t)
		answers, setup := answers(jobs)
		r.Chapters = append(r.Chapters, Chapter{t.Label(), subtitle(t.Workload), answers, setup, tables(jobs), notes(t, jobs)})
	}
	return r
}

// Text renders a report for a terminal or a pipe.
func Text(f *results.File, style document.Style) []byte { return documentOf(f, nil).Text(style) }

// Markdown renders a report for a pull request or a wiki.
func Markdown(f *results.File) []byte { return documentOf(f, checkDetails(f)).Markdown() }

func documentOf(f *results.File, details document.Document) document.Document {
	x := ranking.NewIndex(f)
	r := Of(x)
	d := document.Document{r.Header}
	for _, c := range r.Chapters {
		for _, answer := range c.Answers {
			answer.Topic = c.Name
			d[0].Notes = append(d[0].Notes, answer)
		}
		if len(r.Chapters) > 1 {
			c.Notes = slices.DeleteFunc(c.Notes, func(n document.Note) bool { return n.Tone == document.Faint }) // the legend says where they are
		}
		d = append(d, c.Setup...)
		d = append(d, document.Section{Level: 2, Title: c.Name, Subtitle: c.Subtitle})
		d = append(d, slices.DeleteFunc(c.Tables, func(s document.Section) bool { return s.Folded })...)
		d = append(d, document.Section{Notes: c.Notes})
	}
	return slices.Concat(d, scaling(x), overall(x), r.Checks, details, document.Document{{Level: 2, Title: "How to read this", Notes: r.Legend, Unseen: true, Aside: true}})
}

// overall ranks the first job that has rivals on several workloads.
func overall(x *ranking.Index) document.Document {
	for _, name := range x.Jobs() {
		s := x.Select(name, x.Tables...).Widest().Standings()
		if onLinks(x.File) || len(x.Settings.Loads()) > 1 || len(s.Tables) < 2 || len(s.Entries) < 2 {
			continue
		}
		t := rankedTable("round trip", "ratio", "size")
		for _, e := range s.Entries {
			addRanked(&t, e, []document.Cell{timeOf(e)}, document.Number(e.Size, results.Bytes))
		}
		var names []string
		for _, w := range s.Tables {
			names = append(names, w.Label())
		}
		scores := document.Section{Level: 3, Title: jobTitle(name), Table: t}
		if s.LeftOut != nil {
			text := strings.Join(s.LeftOut, ", ") + ": no round trip on some of these workloads"
			scores.Notes = []document.Note{{Label: "left out", Tone: document.Caution, Text: text}}
		}
		return document.Document{{Level: 2, Title: "overall", Subtitle: "geometric mean over " + strings.Join(names, ", ")}, scores}
	}
	return nil
}
