package change

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// refusals tells of the messages that a reader does not take. An error need not name
// a field, so that is found from the values that differ from a base in one field only.
func (j *judge) refusals(m *matching, check Check) {
	var base Message
	var unexplained, stored []Message
	explained := false
	for i, message := range m.writer.Messages {
		if message.Origin == worker.FromBase {
			base = message
		}
		switch {
		case !message.sound() || message.Other.Value != nil || !message.Other.Failed():
		case check == NewToOld && j.old.failsAlone(message):
		case message.Origin == Stored:
			stored = append(stored, message)
		case message.Origin == worker.FromSpot && base.Other.Value != nil:
			j.refusedSpot(m, check, base, message)
			explained = true
		case message.Origin == worker.FromBase && j.refusedBase(m, check, base, m.writer.Messages[i+1:]):
			explained = true
		default:
			unexplained = append(unexplained, message)
		}
	}
	if len(unexplained) > 0 && (!explained || unexplained[0].Origin == worker.FromBase) {
		j.refusedWhole(m, check, unexplained[0])
	}
	if len(stored) > 0 {
		first := stored[0]
		j.add(Finding{Severity: Fails, Kind: Refused, Check: StoredToNew, Text: results.Phrasef("new code cannot read %s, first %s: %s",
			english.Plural(len(stored), "stored message", ""), first.Name, first.Other.Failure)})
	}
}

// refusedBase blames a field if the reader takes the base with another value there, and with none in any other field.
func (j *judge) refusedBase(m *matching, check Check, base Message, later []Message) (blamed bool) {
	var cures []difference
	for _, message := range later {
		if message.Origin == worker.FromBase {
			break
		}
		if message.Origin == worker.FromSpot && message.Other.Value != nil {
			cures = append(cures, m.writer.itself().compare(base.Value, message.Value, nil)...)
		}
	}
	if cures == nil {
		return false
	}
	// Emptying the list around the field is a cure too.
	inner := slices.MaxFunc(cures, func(a, b difference) int { return len(a.path) - len(b.path) })
	if slices.ContainsFunc(cures, func(d difference) bool { return !lies(inner.path, d.path) }) {
		return false
	}
	j.addRefusal(m, Finding{Severity: Fails, Kind: Refused, Check: check, Field: inner.path, Wrote: base.show(inner.wrote.String()+inner.wroteName, inner.wrote)}, base)
	return true
}

func (j *judge) refusedSpot(m *matching, check Check, base, message Message) {
	f := Finding{Severity: Fails, Kind: Refused, Check: check, Wrote: results.Phrasef("a value")}
	for _, d := range m.writer.itself().compare(base.Value, message.Value, nil) {
		f.Field, f.Wrote = d.path, message.show(d.read.String()+d.readName, d.read)
	}
	j.addRefusal(m, f, message)
}

func (j *judge) addRefusal(m *matching, f Finding, message Message) {
	f.Text = results.Phrasef("%s code wrote %s, and %s code cannot read the message: %s", m.writer.name, f.Wrote, m.reader.name, message.Other.Failure)
	j.add(f)
}

// refusedWhole is for a message that is refused at no edge. It blames the changed fields that the error names, or the only one.
func (j *judge) refusedWhole(m *matching, check Check, message Message) {
	all := m.suspects()
	failure := plain(message.Other.Failure.Full)
	named := slices.DeleteFunc(slices.Clone(all), func(s suspect) bool {
		return !slices.ContainsFunc(s.aliases(), func(name string) bool { return len(name) > 1 && strings.Contains(failure, name) })
	})
	if len(all) == 1 && message.Origin == worker.FromBase { // a rarer refusal may have another cause
		named = all
	}
	var paths []string
	for _, s := range all {
		paths = append(paths, s.path)
	}
	for _, s := range named {
		wrote := results.Phrasef("a message without it")
		if s.written {
			wrote = cmp.Or(m.writer.valueIn(message, s.member), results.Phrasef("a zero"))
		}
		j.addRefusal(m, Finding{Severity: Fails, Kind: Refused, Check: check, Field: s.path, Wrote: wrote}, message)
	}
	if len(named) > 0 {
		return
	}
	text := results.Phrasef("%s code cannot read what %s code wrote (%s): %s", m.reader.name, m.writer.name, message.Label, message.Other.Failure)
	if paths != nil {
		text = results.Phrasef("%s; the fields that changed are %s", text, document.Some(paths, 8))
	}
	j.add(Finding{Severity: Fails, Kind: Refused, Check: check, Text: text})
}

// A suspect is a field whose declaration has changed.
type suspect struct {
	member
	path    string
	written bool // it is the writer's
}

// suspects returns the fields that have another type or tag, are on one side only, or else have moved.
func (m *matching) suspects() []suspect {
	var changed, moved []suspect
	for _, p := range m.order {
		for _, l := range p.links {
			s := suspect{l.from, join(p.path, l.from.name), true}
			if retyped(l) || l.from.Tag != l.to.Tag {
				changed = append(changed, s)
			} else if !slices.Equal(l.from.route, l.to.route) {
				moved = append(moved, s)
			}
		}
		for _, field := range p.unread {
			changed = append(changed, suspect{field, join(p.path, field.name), true})
		}
		for _, field := range p.unsent {
			changed = append(changed, suspect{field, join(p.path, field.name), false})
		}
	}
	if changed == nil {
		return moved
	}
	return changed
}

// retyped reports whether a field's type has changed, other than within the struct that it may hold.
func retyped(l link) bool {
	a, b := l.from.Type, l.to.Type
	for depth := 0; a.Kind == b.Kind && a.Len == b.Len && a.Elem != nil && sameShape(a.Key, b.Key) && depth < 100; depth++ {
		a, b = a.Elem, b.Elem
	}
	return (a.Kind != schema.Struct || b.Kind != schema.Struct) && !sameShape(a, b)
}

// valueIn returns the first value of a field in one of the side's messages.
func (s *side) valueIn(message Message, field member) (value results.Phrase) {
	s.itself().compare(message.Value, message.Value, func(p *pair, _ place, n, _ tree.Node) {
		for _, l := range p.links {
			if l.from.Field == field.Field && value.Full == "" {
				value = message.show(l.from.in(n).String(), l.from.in(n))
			}
		}
	})
	return value
}
