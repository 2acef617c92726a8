package report

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const maxTies = 3 // named in an answer; the table has the rest

// answers speaks of the first job that has a round trip: what could replace the baseline, and then the
// fastest and the smallest row. A report on one workload has room for more, and for the drop-in's Go lines.
func answers(jobs []job) (notes []document.Note, setup document.Document) {
	i := slices.IndexFunc(jobs, func(j job) bool { return len(j.trip.Entries) > 0 })
	if i < 0 {
		return []document.Note{{Label: "unranked", Tone: document.Caution, Text: "no serializer has a time for both encode and decode; the reasons are below"}}, nil
	}
	j := jobs[i]
	notes = j.dropInAnswer()
	if len(j.file.Workloads) == 1 {
		notes = append(notes, j.otherAnswers()...)
		if best, worth := j.worthImporting(); worth {
			setup = Setup(j.row(best.Row))
		}
	}
	return append(notes, j.fastest(j.trip), j.smallest(j.trip.By(results.Size).Standings())), setup
}

func (j job) fastest(s ranking.Standings) document.Note {
	best := s.Entries[0]
	text := fmt.Sprintf("%s, %s per round trip", j.leader(best), units.Duration(best.Mean))
	if s.Beats(best, s.Base) {
		text += fmt.Sprintf(", %s as fast as %s", units.Ratio(s.Base.Mean/best.Mean), s.Baseline)
	}
	switch {
	case len(s.Entries) == 1:
		text += "; it has no rival here"
	case !best.HasInterval():
		text += "; one batch is too few to rank"
	default:
		text += j.ties(s)
	}
	return document.Note{Label: "fastest", Tone: j.toneOf(best), Text: text}
}

func (j job) smallest(s ranking.Standings) document.Note {
	best := s.Entries[0]
	text := fmt.Sprintf("%s, %s", j.leader(best), units.Bytes(best.Size))
	if s.Beats(best, s.Base) {
		text += fmt.Sprintf(", %s%% of the size of %s", units.Count(100*best.Size/s.Base.Size), s.Baseline)
	}
	return document.Note{Label: "smallest", Tone: j.toneOf(best), Text: text + j.ties(s)}
}

// leader marks a row that has the baseline's format and cannot replace it, which its name alone would suggest.
func (j job) leader(e ranking.Entry) string {
	if j.Compat(e.Row).Verdict == results.Differs {
		return Winner(e) + " (differs)"
	}
	return Winner(e)
}

func (j job) toneOf(e ranking.Entry) document.Tone {
	if j.Compat(e.Row).Verdict == results.Differs {
		return document.Caution
	}
	return document.Good
}

// Winner names a row that won or tied, so that nobody takes our tuning for the library's.
func Winner(e ranking.Entry) string {
	if results.HasMode(e.Row, results.ModeTuned) {
		return document.Row(e).String() + " (our code)"
	}
	return document.Row(e).String()
}

// BaselineName spells out json, since that is also the name of a format.
func BaselineName(row string) string {
	if row == "json" {
		return "encoding/json"
	}
	if row == results.Yours {
		return "your code"
	}
	return row
}

func (j job) ties(s ranking.Standings) string {
	var names []string
	for _, e := range s.Ties() {
		names = append(names, j.leader(e))
	}
	if names == nil {
		return ""
	}
	return "; tied with " + document.Some(names, maxTies)
}
