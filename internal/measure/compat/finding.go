package compat

import (
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A check is one of the things that are compared, in the order that a note tells of them.
type check int

const (
	writing     check = iota // the two documents
	reading                  // the row reads a record, or the baseline's bytes
	readingBack              // the baseline reads the row's bytes
	rewriting                // the row writes a record that it has read
	checks
)

// A finding is one difference. Its words do not name the row, so that a report can tell once of all rows that share it.
type finding struct {
	check   check
	field   string // without indexes and map keys
	refusal bool   // it concerns the whole message
	words   results.Phrase
}

func (f finding) repeats(other finding) bool {
	return f.check == other.check && f.field == other.field && f.refusal == other.refusal
}

// findings has the first difference of each check and field.
type findings []finding

func (all *findings) add(more ...finding) {
	for _, f := range more {
		if !slices.ContainsFunc(*all, f.repeats) {
			*all = append(*all, f)
		}
	}
}

// without leaves out what others have said.
func (all findings) without(others findings) findings {
	return slices.DeleteFunc(slices.Clone(all), func(f finding) bool { return slices.ContainsFunc(others, f.repeats) })
}

// remarks shows both sides for the first few fields of each check, and names the rest.
func (all findings) remarks(kind results.RemarkKind, shown int) (remarks []results.Remark) {
	for c := range checks {
		var words []results.Phrase
		var rest []string
		for _, f := range all {
			switch {
			case f.check != c:
			case f.refusal:
				remarks = append(remarks, f.words.Remark(kind))
			case len(words) < shown:
				words = append(words, f.words)
			default:
				rest = append(rest, f.field)
			}
		}
		for i, w := range words {
			if i == len(words)-1 && rest != nil {
				w = results.Phrasef("%s (also at %s)", w, worker.Listed(rest))
			}
			remarks = append(remarks, w.Remark(kind))
		}
	}
	return remarks
}

// differences returns a finding for each field in which two trees differ. say gets both sides in words.
func (r *Reference) differences(c check, a, b tree.Node, public bool, say func(a, b results.Phrase) results.Phrase) (found findings) {
	const mostLookedAt, mostFields = 10_000, 20
	looked, fields := 0, map[string]bool{}
	for d := range tree.Diff(a, b) {
		looked++
		if looked > mostLookedAt || len(found) == mostFields {
			break
		}
		field := r.Names.Field(d.Path)
		if fields[field] {
			continue
		}
		fields[field] = true
		words := r.at(d.Path, say(sides(d)))
		if public {
			words = words.Public()
		}
		found = append(found, finding{check: c, field: field, words: words})
	}
	return found
}

// at puts a path before words, unless it is the root's.
func (r *Reference) at(path tree.Path, words results.Phrase) results.Phrase {
	if len(path) == 0 {
		return words
	}
	return results.Phrasef("%s: %s", r.Names.Show(path), words)
}

var noSuchKey = results.Phrasef("no such key")

// sayRewritten words what another, and then the row, write in one place of a message that they have read.
func sayRewritten(lead, other string) func(a, b results.Phrase) results.Phrase {
	return func(a, b results.Phrase) results.Phrase {
		switch noSuchKey {
		case b:
			return results.Phrasef("%s%s keeps it on a rewrite, the row drops it", lead, other)
		case a:
			return results.Phrasef("%s%s leaves it out of a rewrite, the row writes %s", lead, other, b)
		}
		return results.Phrasef("%s%s writes back %s, the row writes back %s", lead, other, a, b)
	}
}

// sides shows both values, or to share, what kinds of value they are.
func sides(d tree.Difference) (a, b results.Phrase) {
	a.Full, b.Full = tree.ShowBoth(d.A, d.B)
	a.Text, b.Text = d.A.Noun(), d.B.Noun()
	switch {
	case d.A.Kind == tree.Absent:
		a = noSuchKey
	case d.B.Kind == tree.Absent:
		b = noSuchKey
	case a.Text == b.Text && d.A.Kind == tree.Bytes:
		b.Text = "other bytes"
	case a.Text == b.Text:
		b.Text = "another"
	case a.Full == b.Full: // as an integer and a float can be
		a.Full, b.Full = a.Full+" ("+a.Text+")", b.Full+" ("+b.Text+")"
	}
	return a, b
}
