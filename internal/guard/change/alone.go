package change

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// itself returns the matching of a side with itself.
func (s *side) itself() *matching {
	if s.self == nil {
		s.self = newMatching(s, s)
	}
	return s.self
}

// A loss is a value that a side changes when it writes it and reads it back.
type loss struct{ path, wrote, read string }

func lossOf(d difference) loss { return loss{d.path, d.wrote.Identity(), d.read.Identity()} }

// noteLosses finds what the side loses alone, and the first example at each path.
func (s *side) noteLosses() {
	s.losses, s.lossAt = map[loss]bool{}, map[string]results.Phrase{}
	for _, m := range s.Messages {
		if !m.sound() || m.Origin == Stored || bytes.Equal(m.Value, m.Own.Value) {
			continue
		}
		for _, d := range s.itself().compare(m.Value, m.Own.Value, nil) {
			s.losses[lossOf(d)] = true
			if _, seen := s.lossAt[d.path]; !seen && d.class != emptiness {
				wrote, read := m.showBoth(d)
				s.lossAt[d.path] = results.Phrasef("%s comes back as %s", wrote, read)
			}
		}
	}
}

// losesAlone reports whether the side makes that very change in its own messages too.
func (s *side) losesAlone(d difference) bool { return s.losses[lossOf(d)] }

// failsAlone reports whether the side cannot write and read that very value itself.
func (s *side) failsAlone(other Message) bool {
	return slices.ContainsFunc(s.Messages, func(m Message) bool { return !m.sound() && bytes.Equal(m.Value, other.Value) })
}

// ownLosses tells of what the row loses with no old code in sight. A change cannot be checked there.
func (j *judge) ownLosses() {
	if paths := slices.Sorted(maps.Keys(j.new.lossAt)); paths != nil {
		paths = slices.DeleteFunc(paths, func(path string) bool { return j.has(NewToNew, path) })
		if len(paths) > 0 {
			j.add(Finding{Severity: Notice, Kind: OwnLoss, Check: NewToNew, Field: paths[0], Text: results.Phrasef(
				"the row itself changes some values of %s: %s", document.Some(paths, 6), j.new.lossAt[paths[0]])})
		}
	}
	unsound := slices.DeleteFunc(slices.Clone(j.new.Messages), Message.sound)
	if len(unsound) > 0 {
		first := unsound[0]
		j.add(Finding{Severity: Notice, Kind: OwnLoss, Text: results.Phrasef("new code cannot write and read %d of its own %s, first %s: %s",
			len(unsound), english.Plural(len(j.new.Messages), "value", ""), first.Label, cmp.Or(first.Failure, first.Own.Failure))})
	}
	unread := slices.DeleteFunc(slices.Clone(j.old.Messages), func(m Message) bool { return m.Origin != Stored || m.sound() || m.Other.Value != nil })
	if len(unread) > 0 {
		j.add(Finding{Severity: Unchecked, Kind: NotChecked, Check: StoredToNew, Text: results.Phrasef("neither old nor new code reads %s, first %s: %s; take those out of --data",
			english.Plural(len(unread), "stored message", ""), unread[0].Name, unread[0].Other.Failure)})
	}
}
