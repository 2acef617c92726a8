// Package change says what a change to a type, or to its codec, does to messages.
//
// It goes by what two programs did, and knows no format. Each side has written
// messages, and both have read them. What the other side reads is compared with what
// the writer reads back itself, so that a row's own losses are not held against the change.
//
// Two fields are the same if they have the same Go name. Of the rest, an old and a new one
// are the same if the data of one arrives in the other: that is a rename.
package change

import (
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Side is one version of the code, with the messages that it wrote.
type Side struct {
	Model     *schema.Type // as a [worker.Survey] gives it
	Constants Constants
	Messages  []Message
}

// A Message is what became of one value's bytes.
type Message struct {
	worker.Message                // as it was written; a stored one has no Value
	Name           results.Phrase // of a stored message

	Own, Other worker.Message // as its own side and the other one read it, and wrote it again

	// OwnAgain is its own side's reading of Own's bytes. OtherAgain is the new side's reading of Other's.
	OwnAgain, OtherAgain worker.Message
}

// Stored is the origin of the user's own messages. They count among the old side's.
const Stored worker.Origin = "stored"

// sound reports whether the message's own side can write it and read it.
func (m Message) sound() bool { return !m.Failed() && m.Own.Value != nil }

// An Outcome is what [Judge] found.
type Outcome struct {
	Findings      []Finding
	FieldsChanged bool
	Added         []string // the new fields, by [worker.FieldID]

	// Common has the old side's messages of its own values that both sides read alike, and can write again.
	Common [][]byte
}

// Judge compares two sides. AllowDrop names the old fields whose data may go.
func Judge(before, after Side, allowDrop []string) Outcome {
	var moved []Finding
	before.Constants, after.Constants, moved = withoutLimits(before.Constants, after.Constants)
	j := judge{old: newSide("old", before), new: newSide("new", after), findings: moved}
	if !j.bothWork() {
		return Outcome{Findings: j.findings, FieldsChanged: !sameShape(before.Model, after.Model)}
	}
	j.forward, j.backward = match(j.old, j.new)
	j.allow(allowDrop)

	j.cross(j.forward, OldToNew)
	j.cross(j.backward, NewToOld)
	j.rewriteByNew()
	j.rewriteByOld()
	j.fields()
	j.ownLosses()
	return Outcome{j.findings, j.fieldsChanged || !sameShape(before.Model, after.Model), j.added, j.common}
}

// A judge gathers the findings.
type judge struct {
	old, new          *side
	forward, backward *matching
	allowed           map[*schema.Field]bool // of the old side
	allowedPaths      []string               // into interfaces, where the model has no fields

	findings      []Finding
	fieldsChanged bool
	added         []string
	common        [][]byte
}

// bothWork reports whether each side can write and read any value at all.
func (j *judge) bothWork() bool {
	switch {
	case !j.old.works:
		j.add(Finding{Severity: Unchecked, Kind: NotChecked, Text: results.Phrasef("old code cannot write and read any value: %s", j.old.firstFailure())})
	case !j.new.works:
		j.add(Finding{Severity: Fails, Kind: Refused, Text: results.Phrasef("new code cannot write and read any value: %s", j.new.firstFailure())})
	}
	return j.old.works && j.new.works
}
