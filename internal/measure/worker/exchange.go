package worker

import (
	"bytes"
	"cmp"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// An Exchange asks a row to write its messages, and then to read those of others.
// Both go through the calls that are timed, but on the type as the user declared it.
type Exchange struct {
	Read    []Message // only their Bytes, Expect and Rewrite matter
	Rewrite bool      // write each value that was read again, with the fields that no row carries

	Write  []Origin
	Values bool // give each message that is written its Value

	// Likely has digests of the bytes that the writes may give. A write that gives them sets Expected, and no Bytes.
	Likely [][]byte

	// Edges, from an [Introduction] to the same values, spares the worker the search for them. On a large type that takes seconds.
	Edges [][]fill.Edge

	Introduce bool // give the agenda an [Introduction]

	Survey *Survey // set between two versions of a type

	// Skip is how many of the steps, the writes and then the reads, an earlier worker has taken.
	Skip int
}

// An Origin says what a message was made from.
type Origin string

// The origins.
const (
	FromValues Origin = "value" // the workload's values, in their order
	FromEdges  Origin = "edge"  // values with fields at their edges; see fill.Edges
)

// A Message is one value's bytes, as a row wrote or read them.
type Message struct {
	Origin Origin `json:",omitempty"`
	Label  string `json:",omitempty"` // "value 3", or an edge such as "the zero time"; it holds no values
	Public bool   `json:",omitempty"` // whether its values may be shown anywhere

	Bytes []byte      `json:",omitempty"` // what was written; after a read, what was written again
	Value tree.Packed `json:",omitempty"` // what it was written from, or read as

	// Expect, if set, is the digest of the value that a read should give.
	// A read that gives it sets Expected, and spares the pipe its Value.
	Expect   []byte `json:",omitempty"`
	Expected bool   `json:",omitempty"`

	Rewrite bool `json:",omitempty"` // as in an [Exchange], for this message alone

	// Varies is set if writing the value again gave other bytes, as the order of a map can.
	Varies bool `json:",omitempty"`

	// Failure is the error, the panic or the death that took the place of a result.
	// After a read that gave a value, it is that of writing the value again.
	Failure results.Phrase `json:",omitzero"`
	Fatal   bool           `json:",omitempty"` // it was a panic, a crash or a hang, and no orderly refusal
	Untried bool           `json:",omitempty"` // the failure is only that others like it had ended the worker
}

// Failed reports whether the message has a Failure.
func (m Message) Failed() bool { return m.Failure.Full != "" }

// An Agenda is a worker's first answer to an [Exchange]. A Message for each step follows it.
type Agenda struct {
	Refusal results.Phrase `json:",omitzero"` // why the row can take no step

	Writes   []Message // their origins and labels
	ReadOnly bool      // the library cannot write: the bytes that the row writes are another's

	Introduction *Introduction `json:",omitempty"`

	// StandIn, if set, says how the type that the row works on is unlike the declared one.
	StandIn string

	Model []byte `json:",omitempty"` // of a survey's values, for schema.Decode
}

// An exchanger takes the steps of an exchange.
type exchanger struct {
	*binding
	Exchange
	checkMemory func()
	rebind      func() (*binding, error)
	model       *schema.Type // by which values are packed
}

func (s *subject) exchange(request Request, send func(Event), checkMemory func()) {
	send(Event{})
	alive := heartbeat(request.Settings.Timeout/16, send) // on a large type, the preparations alone can outlast the timeout
	x := exchanger{Exchange: *request.Exchange, checkMemory: checkMemory}
	x.rebind = func() (*binding, error) {
		b, _, err := s.bindDeclared(request.Row)
		return b, err
	}
	var agenda Agenda
	var drafts []draft
	err := contain(func() (err error) {
		x.binding, agenda.StandIn, err = s.bindDeclared(request.Row)
		if err != nil {
			return err
		}
		alive()
		x.model = x.data.model
		drafts, err = s.drafts(&x.Exchange, x.data, alive)
		if err == nil && x.Introduce {
			agenda.Introduction, err = s.introduce(x.Edges)
		}
		if err == nil && x.Survey != nil {
			drafts, agenda.Model, err = x.addSurvey(s, drafts)
		}
		return err
	})
	if err != nil {
		send(Event{Agenda: &Agenda{Refusal: faultOf(err).words}})
		return
	}
	agenda.ReadOnly = x.ReadOnly
	for _, d := range drafts {
		agenda.Writes = append(agenda.Writes, d.Message)
	}
	send(Event{Agenda: &agenda})

	for step := x.Skip; step < len(x.Read)+len(drafts); step++ {
		if step >= len(drafts) {
			send(Event{Message: x.read(x.Read[step-len(drafts)])})
			continue
		}
		m := x.write(drafts[step])
		if step < len(x.Likely) && bytes.Equal(tree.Digest(m.Bytes), x.Likely[step]) {
			m.Bytes, m.Expected = nil, true
		}
		send(Event{Message: m})
	}
}

// bindDeclared binds a row to the declared type or, if the library refuses that, to the copy that is timed.
func (s *subject) bindDeclared(row string) (b *binding, standIn string, err error) {
	b, err = s.withoutValues(s.data).bind(row)
	if err == nil || !s.timesCopy(row) {
		// A generator is tried on the declared type for its first variant alone.
		return b, cmp.Or(s.suite.declaration(row).Twin, s.suite.declaration(results.SerializerOf(row)).Twin), err
	}
	standIn = "not tried on the declared type, which the row refuses: " + faultOf(err).words.Text
	b, err = s.withoutValues(s.view).bind(row)
	return b, standIn, err
}

// step turns an error or a panic in work into the message's Failure.
// The next step gets a new codec after a panic, which can leave a kept encoder in any state.
func (x *exchanger) step(m *Message, work func() error) *Message {
	defer x.checkMemory()
	m.Fatal = true
	err := contain(func() error {
		err := work()
		m.Fatal = false
		return err
	})
	if err != nil {
		m.Failure = faultOf(err).words
	}
	if m.Fatal {
		if fresh, err := x.rebind(); err == nil {
			x.binding = fresh
		}
	}
	return m
}

func (x *exchanger) read(given Message) *Message {
	var m Message
	return x.step(&m, func() error {
		got, target, err := x.decodeKeeping(copyOf(given.Bytes))
		if err != nil {
			return err
		}
		if p, ok := target.(pooled); ok {
			defer p.ReturnToSerbenchPool() // the next read meets what this one left, as in a service
		}
		m.Value = tree.Pack(x.model, got)
		if given.Expect != nil && bytes.Equal(tree.Digest(m.Value), given.Expect) {
			m.Value, m.Expected = nil, true
		}
		if x.Rewrite || given.Rewrite {
			m.Bytes, err = x.encodeInput(target)
		}
		return err
	})
}

func (x *exchanger) write(d draft) *Message {
	var m Message
	return x.step(&m, func() (err error) {
		if x.Values {
			m.Value = tree.Pack(x.model, d.value)
		}
		if m.Bytes, err = x.encodeOne(d.value); err != nil {
			return err
		}
		for range d.repeats {
			again, err := x.encodeOne(d.value)
			m.Varies = !bytes.Equal(again, m.Bytes)
			if m.Varies || err != nil {
				return err
			}
		}
		return nil
	})
}
