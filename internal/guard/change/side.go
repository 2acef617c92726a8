package change

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A side is a [Side] with what its own messages show of its fields.
type side struct {
	Side
	name    string
	works   bool // some message is sound
	members map[*schema.Type][]member
	usage   map[*schema.Field]*usage

	self   *matching
	losses map[loss]bool
	lossAt map[string]results.Phrase // by path
}

// A usage is what became of a field when its own side wrote it and read it.
type usage struct {
	set      bool // it held data in some sound message
	filled   bool // and more than a pointer to a zero
	kept     bool // and data came back
	invented bool // data came back where none was written

	example results.Phrase
}

func newSide(name string, given Side) *side {
	s := &side{Side: given, name: name, members: map[*schema.Type][]member{}, usage: map[*schema.Field]*usage{}}
	for _, m := range s.Messages {
		if m.sound() && m.Origin != Stored {
			s.works = true
			s.observe(m, s.Model, m.Value.Node(), m.Own.Value.Node())
		}
	}
	s.noteLosses()
	return s
}

func (s *side) membersOf(t *schema.Type) []member {
	if _, known := s.members[t]; !known {
		s.members[t] = membersOf(t)
	}
	return s.members[t]
}

func (s *side) use(m member) *usage {
	if s.usage[m.Field] == nil {
		s.usage[m.Field] = &usage{}
	}
	return s.usage[m.Field]
}

// observe notes the usage of each field within a value.
func (s *side) observe(message Message, t *schema.Type, wrote, read tree.Node) {
	t, _ = pointee(t)
	switch {
	case wrote.Kind == tree.Struct:
		for _, m := range s.membersOf(t) {
			a, b := m.in(wrote), m.in(read)
			s.use(m).note(message, m, a, b)
			s.observe(message, m.Type, a, b)
		}
	case wrote.Kind == read.Kind && t.Elem != nil && len(wrote.Items) == len(read.Items):
		for i := range wrote.Items {
			s.observe(message, t.Elem, wrote.Items[i], read.Items[i])
		}
	}
}

func (u *usage) note(message Message, m member, wrote, read tree.Node) {
	if !holds(m.Type, wrote) {
		u.invented = u.invented || holds(m.Type, read)
		return
	}
	if !u.set {
		u.set, u.example = true, message.show(wrote.String(), wrote)
	}
	u.filled = u.filled || filled(wrote)
	u.kept = u.kept || holds(m.Type, read) && (!m.hidden() || wrote.Identity() == read.Identity())
}

// carries reports whether the side's row puts a field in its messages. One that was never
// set is taken to be there, unless it is hidden. A decoder may set a hidden one for itself.
func (s *side) carries(m member) bool {
	u := s.use(m)
	if m.hidden() {
		return u.kept && (!u.invented || m.Type.Kind != schema.Bool)
	}
	return u.kept || !u.set && !isHollow(m.Type)
}

// tried reports whether some value had enough in a field to show what becomes of it. A struct's fields each answer for themselves.
func (s *side) tried(m member) bool {
	u := s.use(m)
	inner, _ := innermost(m.Type)
	return u.filled || u.set && (inner.Kind == schema.Struct || len(s.Constants.of(inner, m.Field)) == 1)
}

// isHollow reports whether a type is a struct with nothing to carry, such as a lock.
func isHollow(t *schema.Type) bool {
	return t.Kind == schema.Struct && !slices.ContainsFunc(ordinary(t), func(f *schema.Field) bool { return !isHollow(f.Type) })
}

// carried returns the members of a struct that are in the side's messages.
func (s *side) carried(t *schema.Type) []member {
	return slices.DeleteFunc(slices.Clone(s.membersOf(t)), func(m member) bool { return !s.carries(m) })
}

func (s *side) firstFailure() results.Phrase {
	for _, m := range s.Messages {
		if !m.sound() {
			return cmp.Or(m.Failure, m.Own.Failure)
		}
	}
	return results.Phrasef("there is none to try")
}
