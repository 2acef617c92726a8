package change

import (
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
)

// A Severity is what a finding means for the verdict.
type Severity string

// The severities, the gravest first.
const (
	Fails     Severity = "fails"
	Unchecked Severity = "unchecked"
	Notice    Severity = "notice"
)

// A Kind is a class of findings.
type Kind string

// The kinds.
const (
	Changed    Kind = "changed" // a value reads as another
	Dropped    Kind = "dropped" // data is gone
	Refused    Kind = "refused" // a message does not read
	Misplaced  Kind = "misplaced"
	Added      Kind = "added"
	Renamed    Kind = "renamed"
	Retyped    Kind = "retyped"
	Emptiness  Kind = "nil or empty"
	Rewrite    Kind = "lost on rewrite"
	OwnLoss    Kind = "own loss" // of the row, and not of the change
	NotChecked Kind = "not checked"
	StandIn    Kind = "stand-in" // the row ran on a copy of the type, or on a schema of ours
	Unused     Kind = "unused flag"
	Unverified Kind = "no longer verified"
	Slower     Kind = "slower"
	Larger     Kind = "larger"
	Allocates  Kind = "allocates more"
)

// isMisread is true of the kinds that one wrongly read field gives by turns, as the values vary.
func (k Kind) isMisread() bool { return k == Changed || k == Dropped }

// A Check says who wrote the bytes of a finding, and who read them.
type Check string

// The checks.
const (
	OldToNew    Check = "new reads old"
	NewToOld    Check = "old reads new"
	NewToNew    Check = "new reads new"
	StoredToNew Check = "new reads stored"
)

// A Finding is one thing that a change does.
type Finding struct {
	Severity Severity
	Kind     Kind
	Check    Check  // empty if it is of no one message
	Field    string // a path such as "Lines[].Price"

	Wrote, Read results.Phrase // the values, if there are any to show
	Text        results.Phrase // the whole finding
}

// add keeps the first finding of each kind for a field. Made-up values come first, so that one can be shown.
func (j *judge) add(f Finding) {
	same := func(other Finding) bool {
		alike := other.Kind == f.Kind || f.Severity == Fails && other.Kind.isMisread() && f.Kind.isMisread()
		return other.Severity == f.Severity && alike && other.Check == f.Check && other.Field == f.Field
	}
	if !slices.ContainsFunc(j.findings, same) {
		j.findings = append(j.findings, f)
	}
}

// has reports whether a check has a finding for a field.
func (j *judge) has(check Check, field string) bool {
	return slices.ContainsFunc(j.findings, func(f Finding) bool { return f.Check == check && f.Field == field })
}

// show returns a value of the message, which may be the user's own.
func (m Message) show(text string, n tree.Node) results.Phrase {
	phrase := results.Private(text, n.Noun())
	if m.Public {
		return phrase.Public()
	}
	return phrase
}

// showBoth returns the two sides of a difference.
func (m Message) showBoth(d difference) (wrote, read results.Phrase) {
	a, b := tree.ShowBoth(d.wrote, d.read)
	return m.show(a+d.wroteName, d.wrote), m.show(b+d.readName, d.read)
}

// source says where the message came from.
func (m Message) source() results.Phrase {
	if m.Origin == Stored {
		return m.Name
	}
	return results.Phrasef("%s", m.Label)
}
