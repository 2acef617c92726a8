package worker

import (
	"bytes"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// A trial is one round trip of some values, apart from the verifying of what is timed.
type trial struct {
	name   string // tells it from the row's other trials, and holds no values
	bind   func() (*binding, error)
	values []any // of the binding's type
	public bool  // they may be shown

	// ownsMemory asks that a decoded value keep nothing of its input.
	ownsMemory bool
}

// An outcome is what a trial found. It stops at the first fault.
type outcome struct {
	fault   *faultError
	died    bool // the fault ended a worker
	losses  []schema.Loss
	aliases bool

	witnesses []any // the first value to show each of these
	size      float64
	first     []byte // the first value's bytes
	decoded   []any  // the first few values, as they came back
}

// sampled is how many values get the checks that seldom depend on the value.
const sampled = 16

// attempt announces work, so that a death is laid at its door. If it has ended
// a worker before, it is not run again, and that death is its error.
func (e *examiner) attempt(name string, work func() error) error {
	if death, died := e.deaths[name]; died {
		return &faultError{status: death.Status, words: death.Cause}
	}
	e.announce(name)
	defer e.checkMemory()
	return contain(work)
}

func (e *examiner) run(t trial) (o outcome) {
	err := e.attempt(t.name, func() error { return o.roundTrips(t, e.alive) })
	if err == nil {
		return o
	}
	o.fault = faultOf(err)
	_, o.died = e.deaths[t.name]
	if t.public {
		o.fault.words, o.fault.quotes = o.fault.words.Public(), false
	}
	return o
}

func (o *outcome) roundTrips(t trial, alive func()) error {
	b, err := t.bind()
	if err != nil {
		return err
	}
	var change schema.Change
	for i, value := range t.values {
		alive()
		// A value stays a witness unless it gets through with nothing new.
		o.witnesses = append(o.witnesses, value)
		message, got, err := b.roundTrip(value)
		if err != nil {
			return err
		}
		change.Add(b.data.model.Compare(value, got))
		if err := wrongBy(change); err != nil {
			return err
		}
		aliases := i < sampled && t.ownsMemory && !o.aliases && b.aliases(message, value)
		if !aliases && len(change.Losses) == len(o.losses) {
			o.witnesses = o.witnesses[:len(o.witnesses)-1]
		}
		o.losses, o.aliases = change.Losses, o.aliases || aliases
		o.size += float64(len(message)) / float64(len(t.values))
		if i == 0 {
			o.first = message
		}
		if i < sampled {
			o.decoded = append(o.decoded, got)
		}
	}
	return nil
}

func (o outcome) loses(kind codec.Loss) bool {
	return slices.ContainsFunc(o.losses, func(l schema.Loss) bool { return l.Kind == kind })
}

func (o outcome) lossKinds() (kinds []codec.Loss) {
	for _, loss := range o.losses {
		kinds = append(kinds, loss.Kind)
	}
	return kinds
}

// newLosses returns the losses that are of none of the known kinds.
func (o outcome) newLosses(known []codec.Loss) []schema.Loss {
	return slices.DeleteFunc(slices.Clone(o.losses), func(l schema.Loss) bool { return slices.Contains(known, l.Kind) })
}

// roundTrip takes one value through the row's calls, as a stream of its own if the row streams.
func (b *binding) roundTrip(value any) (message []byte, got any, err error) {
	if message, err = b.encodeOne(value); err != nil {
		return nil, nil, err
	}
	got, err = b.decodeOne(copyOf(message))
	return message, got, err
}

func (b *binding) encodeOne(value any) ([]byte, error) {
	input, err := b.inputOf(value)
	if err != nil {
		return nil, during("converting", err)
	}
	return b.encodeInput(input)
}

// encodeInput returns a copy of the bytes of what Encode takes.
func (b *binding) encodeInput(input any) ([]byte, error) {
	encode := b.Encode
	if b.streams {
		encode = b.encodeAsStream
	}
	message, err := encode(b.firstBuffer(), input)
	if err != nil {
		return nil, during("encode", err)
	}
	return copyOf(message), nil
}

func (b *binding) decodeOne(input []byte) (any, error) {
	got, _, err := b.decodeKeeping(input)
	return got, err
}

// decodeKeeping also returns what Decode filled, which for a native row is the library's own type.
func (b *binding) decodeKeeping(input []byte) (got, target any, err error) {
	decode := b.Decode
	if b.streams {
		decode = b.decodeAsStream
	}
	target = b.newTarget()
	if err := decode(input, target); err != nil {
		return nil, nil, during("decode", err)
	}
	if got, err = b.valueOf(target); err != nil {
		return nil, nil, during("converting", err)
	}
	return got, target, nil
}

// aliases reports whether decoding message changes it, or gives a value that points into it.
func (b *binding) aliases(message []byte, value any) bool {
	input := copyOf(message)
	got, err := b.decodeOne(input)
	if err != nil || !bytes.Equal(input, message) {
		return err == nil
	}
	scramble(input)
	return contain(func() error { return wrongBy(b.data.model.Compare(value, got)) }) != nil
}

// scramble makes a small change to each byte, in case it is a length that a lazy value follows.
func scramble(input []byte) {
	for i := range input {
		input[i] ^= 0x01
	}
}

// disclose looks for a made-up value on which the trial fails too. That error
// cannot quote the user's data, so it may be shared in the place of the trial's own.
func (e *examiner) disclose(t trial, fault *faultError, data *dataSet) results.Phrase {
	if !fault.quotes {
		return fault.words
	}
	words := fault.words
	t.name, t.public, t.ownsMemory = t.name+", made-up values", true, false
	_ = e.attempt(t.name, func() error { // without one, the error's text stays private
		plain := fill.Plain(e.data.model, e.data.Type, e.settings.Seed)
		values := []any{plain}
		for _, edge := range fill.Edges(e.data.model, plain, e.settings.Seed) {
			values = append(values, edge.Value())
		}
		values, err := e.data.model.CloneAs(data.Type, values)
		for i := range values {
			t.values = values[i : i+1]
			err := contain(func() error { return new(outcome).roundTrips(t, e.alive) })
			if err == nil || !faultOf(err).quotes {
				continue
			}
			other := faultOf(err).words
			if other.Full == fault.words.Full {
				words = other.Public()
				return nil
			}
			if words == fault.words {
				words.Text += ", and on a made-up value: " + other.Full
			}
		}
		return err
	})
	return words
}
