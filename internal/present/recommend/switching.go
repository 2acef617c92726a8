package recommend

import (
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
)

// switching says what readers and stored bytes would notice if the winner took the baseline's place.
func (s *survey) switching(winner Choice, qualified []contender) []document.Note {
	c, baseline := winner.compat, report.BaselineName(s.index.Baseline())
	caution := func(label, text string) []document.Note {
		return []document.Note{{Label: label, Tone: document.Caution, Text: text}}
	}
	var notes []document.Note
	switch {
	case c.Baseline == "" || winner.name() == s.index.Baseline():
		return nil
	case winner.Compressor != "":
		notes = caution("migration", "what reads "+baseline+"'s bytes cannot read compressed ones")
	case c.Verdict.DropIn():
		text, separator := string(c.Verdict)+" to "+baseline, ": "
		if c.Verdict == results.Identical && c.Note() != "" {
			text, separator = text+" on these values", "; "
		}
		if note := c.NoteWithout(results.Rewrite); note != "" {
			text += separator + note
		}
		notes = document.Notes("drop-in", text)
		remarks := requirement.Remarks(c.Remarks)
		for _, loss := range remarks.Texts(results.Rewrite) {
			notes = append(notes, caution("but", loss)...)
		}
		return append(notes, document.Notes(string(results.Accepts), remarks.Texts(results.Accepts)...)...)
	case c.Migration:
		notes = caution("migration", "this is another format than "+baseline+"'s, so every reader and all stored bytes must change")
	case c.Verdict == results.Differs:
		notes = caution("but", "it differs from "+baseline+": "+c.Note())
	default:
		notes = caution("but", "it was not checked against "+baseline+": "+c.Note())
	}
	judge := requirement.NewJudge(s.index.File)
	dropIns := s.standings(slices.DeleteFunc(slices.Clone(qualified), func(c contender) bool {
		return judge.Test(requirement.DropIn, c.Row, s.question.Tables...).Reason != ""
	}), []string{requirement.DropIn})
	if len(dropIns.Entries) == 0 {
		return notes
	}
	best := s.choice(dropIns.Entries[0])
	if sibling := report.Sibling(winner.entry, dropIns); sibling != "" && results.SerializerOf(best.Row) != results.SerializerOf(winner.Row) {
		notes = append(notes, document.Notes("instead", sibling)...)
	}
	return append(notes, document.Notes("drop-in", "with --require drop-in, "+best.mention()+" wins at "+s.show(best))...)
}

// untimedDropIns says why no drop-in is in the running, where a fault of the baseline's keeps them all from having a time.
func (s *survey) untimedDropIns() string {
	var rows []string
	for _, r := range s.untimed {
		if requirement.CompatOn(r.Row, s.question.Tables).Verdict.DropIn() {
			rows = append(rows, r.Row)
		}
	}
	if slices.ContainsFunc(s.priced, func(c contender) bool { return requirement.CompatOn(c.Name, s.question.Tables).Verdict.DropIn() }) {
		return ""
	}
	for _, t := range s.question.Tables {
		if text := report.SharedFault(t, s.index.Baseline(), rows); text != "" {
			return requirement.On(s.question.Tables, t.Name) + text
		}
	}
	return ""
}
