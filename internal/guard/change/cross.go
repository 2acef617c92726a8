package change

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// cross judges what one side made of the other's messages.
func (j *judge) cross(m *matching, check Check) {
	strays := strays{}
	for _, message := range m.writer.Messages {
		if !message.sound() || message.Other.Value == nil {
			continue
		}
		differences := m.compare(message.Own.Value, message.Other.Value, func(p *pair, _ place, _, read tree.Node) {
			strays.note(p, message, read)
		})
		if len(differences) > 0 && message.Origin != Stored {
			// A reader that has what was meant is right, whatever the writer reads back.
			differences = alsoIn(differences, m.compare(message.Value, message.Other.Value, nil))
		}
		alike := true
		for _, d := range differences {
			if check != NewToOld || !j.old.losesAlone(d) {
				f := j.findingOf(message.check(check), message, d)
				j.add(f)
				alike = alike && f.Severity != Fails
			}
		}
		if alike && check == OldToNew && message.Origin == worker.FromValues && message.OwnAgain.Value != nil && message.OtherAgain.Value != nil {
			j.common = append(j.common, message.Bytes)
		}
	}
	j.addStrays(m, check, strays)
	j.refusals(m, check)
}

func (m Message) check(otherwise Check) Check {
	if m.Origin == Stored {
		return StoredToNew
	}
	return otherwise
}

// alsoIn returns the differences that lie at, above or below one of others.
func alsoIn(differences, others []difference) []difference {
	return slices.DeleteFunc(differences, func(d difference) bool {
		return !slices.ContainsFunc(others, func(other difference) bool { return lies(d.path, other.path) || lies(other.path, d.path) })
	})
}

// lies reports whether a path is outer or within it.
func lies(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (outer == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
}

var sentences = map[Check]string{
	OldToNew:    "old code wrote %s, and new code reads %s (%s)",
	NewToOld:    "new code wrote %s, and old code reads %s (%s)",
	NewToNew:    "old code kept %s, but new code writes it and reads back %s (%s)",
	StoredToNew: "old code reads %s, but new code reads %s (%s)",
}

func (j *judge) findingOf(check Check, message Message, d difference) Finding {
	f := Finding{Severity: Fails, Kind: Changed, Check: check, Field: d.path}
	oldType := d.from
	if check == NewToOld {
		oldType = d.to
	}
	_, wasOptional := pointee(oldType)
	// Only a struct in an interface can lack a field here. The others have theirs matched beforehand.
	j.fieldsChanged = j.fieldsChanged || d.read.Kind == tree.Absent
	switch {
	case d.read.Kind == tree.Absent && check == NewToOld:
		return Finding{Severity: Notice, Kind: Added, Field: d.path, Text: results.Phrasef("a new field, which old code does not read")}
	case d.class == emptiness || d.class == presence && !wasOptional:
		f.Severity, f.Kind = Notice, Emptiness
	case d.class != otherValue && j.mayDrop(check, d):
		f.Severity, f.Kind = Notice, Dropped
	case d.class == noValue:
		f.Kind = Dropped
	}
	f.Wrote, f.Read = message.showBoth(d)
	f.Text = results.Phrasef(sentences[check], f.Wrote, f.Read, message.source())
	return f
}

// mayDrop reports whether --allow-drop names the field of a difference, or one around it.
func (j *judge) mayDrop(check Check, d difference) bool {
	return slices.Contains(j.allowedPaths, plain(d.path)) || slices.ContainsFunc(d.links, func(l link) bool {
		if check == NewToOld {
			return j.allowed[l.to.Field]
		}
		return j.allowed[l.from.Field]
	})
}

// strays holds what arrived in each field of the reader's that the writer lacks.
type strays map[*schema.Field]*stray

// A stray that always has one value is a default. One that varies has come out of the message.
type stray struct {
	first   string
	varies  bool
	example results.Phrase
}

func (s strays) note(p *pair, message Message, read tree.Node) {
	for _, m := range p.unsent {
		n := m.in(read)
		if s[m.Field] == nil {
			s[m.Field] = &stray{first: n.Identity()}
		}
		found := s[m.Field]
		found.varies = found.varies || found.first != n.Identity()
		if found.example.Full == "" && filled(n) {
			found.example = message.show(n.String(), n)
		}
	}
}

// addStrays fails a field that takes another's place on the wire. With no other to take it from, the reader must have worked it out.
func (j *judge) addStrays(m *matching, check Check, strays strays) {
	for _, p := range m.order {
		for _, field := range p.unsent {
			found := strays[field.Field]
			if found == nil || !found.varies || found.example.Full == "" {
				continue
			}
			f := Finding{Severity: Notice, Kind: Misplaced, Check: check, Field: join(p.path, field.name), Read: found.example}
			f.Text = results.Phrasef("%s code has no such field, yet %s code reads %s into it", m.writer.name, m.reader.name, f.Read)
			if len(p.unread) > 0 {
				f.Severity = Fails
				f.Text = results.Phrasef("%s; give it a name or number on the wire that %s does not have", f.Text, namesOf(p.unread))
			}
			j.add(f)
		}
	}
}

func namesOf(members []member) string {
	var names []string
	for _, m := range members {
		names = append(names, m.name)
	}
	return strings.Join(names, " or ")
}
