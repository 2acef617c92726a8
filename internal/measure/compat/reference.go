// Package compat judges whether a row could take the baseline's place unnoticed.
//
// It calls no serializer. A [Reference] is what the baseline wrote and how it read
// some inputs; a [Conduct] is the same of another row. Four things are compared:
// how the two read the user's records, how they read the baseline's bytes, how the
// baseline reads the row's bytes, and the documents that a reader with no Go type sees.
//
// A row is held to what the baseline does, and not to the values: a loss that both have is no difference.
package compat

import (
	"bytes"
	"slices"
	"sync"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// The origins of the messages that no row wrote.
const (
	fromRecords worker.Origin = "record"
	fromPlain   worker.Origin = "plain" // what an awkward input was derived from
	fromAwkward worker.Origin = "awkward"
)

// A Conduct is what a row did with the values and the inputs.
type Conduct struct {
	Written []worker.Message // the values, and then the edges
	Read    []worker.Message // one for each of [Reference.Inputs]

	// ReadBack is how the baseline read those of Written that are not its own bytes, by position.
	ReadBack map[int]worker.Message

	ReadOnly bool
	StandIn  string // as in the [worker.Agenda]
}

// A Reference is the baseline's conduct on one workload.
type Reference struct {
	Conduct // its Read is set once the baseline has read the inputs

	Row        string
	FormatName string
	Format     format.Format
	Names      format.Names
	Records    []worker.Record // those in this format
	MadeUp     bool            // the values are not the user's, so edge values decide too

	inputs   []input
	ownInput map[int]int // for each message that the baseline wrote, its position among the inputs

	documents sync.Map   // a [Key] to a documentPair, since many rows write the same bytes
	large     sync.Mutex // held while large documents are in memory
}

// An input is a message that every row is to read.
type input struct {
	worker.Message
	name    results.Phrase
	awkward format.Input
	plain   int // the position of the input that it was derived from, or -1
}

// ChooseInputs lists the records, the baseline's messages, and awkward inputs. Those are derived from the
// records as the baseline writes them again, so that each key is one that the type has, in its own spelling.
func (r *Reference) ChooseInputs() {
	add := func(m worker.Message, name results.Phrase) int {
		r.inputs = append(r.inputs, input{Message: m, name: name, plain: -1})
		return len(r.inputs) - 1
	}
	var sound [][]byte
	for _, record := range r.Records {
		add(worker.Message{Origin: fromRecords, Bytes: record.Data, Rewrite: r.Format.Rewrites}, results.Phrasef("your record (%s)", record.Name))
	}
	r.ownInput = map[int]int{}
	for i, m := range r.Written {
		switch {
		case m.Failed():
			continue
		case m.Origin == worker.FromValues && i < len(r.Records) && bytes.Equal(m.Bytes, r.Records[i].Data):
			r.ownInput[i] = i
		default:
			r.ownInput[i] = add(m, results.Phrasef("the bytes of %s", r.Row))
		}
		if m.Origin == worker.FromValues {
			sound = append(sound, m.Bytes)
		}
	}
	if r.Format.Awkward == nil || len(sound) == 0 {
		return
	}
	awkward, plains := r.Format.Awkward(sound), map[string]int{}
	for _, in := range awkward {
		if _, met := plains[string(in.Plain)]; in.Plain != nil && !met {
			plains[string(in.Plain)] = add(worker.Message{Origin: fromPlain, Bytes: in.Plain, Rewrite: r.Format.Rewrites}, results.Phrase{})
		}
	}
	for _, in := range awkward {
		i := add(worker.Message{Origin: fromAwkward, Bytes: in.Bytes, Rewrite: in.Rewrite, Public: r.MadeUp}, results.Phrasef("%s", in.Label))
		r.inputs[i].awkward = in
		if in.Plain != nil {
			r.inputs[i].plain = plains[string(in.Plain)]
		}
	}
}

// Inputs returns the messages for a row to read. Each expects the baseline's value, once that is known.
func (r *Reference) Inputs() []worker.Message {
	messages := make([]worker.Message, len(r.inputs))
	for i, in := range r.inputs {
		messages[i] = in.Message
		if r.Read != nil {
			messages[i].Expect = tree.Digest(r.Read[i].Value)
		}
	}
	return messages
}

// A Key stands for one value's message.
type Key struct {
	Position int
	digest   string
}

// Foreign returns those of a row's messages that the baseline has yet to read, since they are not its own bytes.
// Each expects what the baseline reads from its own.
func (r *Reference) Foreign(written []worker.Message) (keys []Key, messages []worker.Message) {
	for i, m := range written {
		own, wrote := r.ownInput[i]
		if wrote && !m.Failed() && !bytes.Equal(m.Bytes, r.Written[i].Bytes) {
			m.Expect = tree.Digest(r.Read[own].Value)
			keys, messages = append(keys, keyOf(i, m)), append(messages, m)
		}
	}
	return keys, messages
}

func keyOf(position int, m worker.Message) Key { return Key{position, string(tree.Digest(m.Bytes))} }

// decides reports whether a message has a part in the verdict.
func (r *Reference) decides(m worker.Message) bool {
	return m.Origin == fromRecords || m.Origin == worker.FromValues || m.Origin == worker.FromEdges && r.MadeUp
}

func (c Conduct) varies() bool {
	return slices.ContainsFunc(c.Written, func(m worker.Message) bool { return m.Varies })
}

// refused reports whether a read gave no value. One that did may still have failed to write it again.
func refused(m worker.Message) bool { return m.Value == nil && !m.Expected }
