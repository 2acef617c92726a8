package change

import (
	"cmp"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// rewriteByNew finds what new code loses of values that old code kept. No exchange would show
// an encoder that has begun to round, since both sides read its bytes alike.
func (j *judge) rewriteByNew() {
	for _, m := range j.old.Messages {
		if !m.sound() || m.Other.Value == nil || m.OwnAgain.Value == nil {
			continue
		}
		if m.OtherAgain.Value == nil {
			j.refusedAgain(m)
			continue
		}
		differences := j.forward.compare(m.Own.Value, m.OtherAgain.Value, nil)
		if len(differences) > 0 { // old code may lose a little more with each rewrite
			differences = alsoIn(differences, j.forward.compare(m.OwnAgain.Value, m.OtherAgain.Value, nil))
		}
		for _, d := range differences {
			if !j.has(OldToNew, d.path) && !j.has(StoredToNew, d.path) {
				j.add(j.findingOf(NewToNew, m, d))
			}
		}
	}
}

func (j *judge) refusedAgain(m Message) {
	if failure := cmp.Or(m.Other.Failure, m.OtherAgain.Failure); failure.Full != "" {
		j.add(Finding{Severity: Fails, Kind: Refused, Check: NewToNew, Text: results.Phrasef(
			"new code cannot write and read a value that old code could (%s): %s", m.source(), failure)})
	}
}

// rewriteByOld tells of the new fields that do not survive an old program that reads a message and writes it again.
func (j *judge) rewriteByOld() {
	added := map[*schema.Field]bool{}
	for _, p := range j.backward.order {
		for _, field := range p.unread {
			added[field.Field] = true
		}
	}
	var lost []string
	for _, m := range j.new.Messages {
		if len(added) == 0 || !m.sound() || m.OtherAgain.Value == nil || m.Origin == worker.FromSpot {
			continue
		}
		j.new.itself().compare(m.Own.Value, m.OtherAgain.Value, func(p *pair, at place, wrote, read tree.Node) {
			for _, l := range p.links {
				if added[l.from.Field] && l.from.in(wrote).Identity() != l.from.in(read).Identity() {
					lost = append(lost, join(at.path, l.from.name))
					delete(added, l.from.Field)
				}
			}
		})
	}
	if lost != nil {
		j.add(Finding{Severity: Notice, Kind: Rewrite, Field: lost[0], Text: results.Phrasef(
			"old code that reads a message and writes it again loses %s", document.Some(lost, 8))})
	}
}
