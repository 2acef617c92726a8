package worker

import (
	"errors"
	"reflect"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

const errNotGenerated = skippedError("no code was generated for this type; in a bench.Suite set Generated, and in a clone of serbench run go generate ./...")

// A binding is a row's codec under the row's policies. Verifying and timing
// both go through it, so that they call the very same functions.
type binding struct {
	codec.Codec
	data     *dataSet
	reuse    bool
	streams  bool
	throttle *throttle
	inputs   []any // what Encode takes: the values, or their native forms

	newTarget func() any
	inputOf   func(value any) (any, error)
	valueOf   func(target any) (any, error)
}

func (s *subject) bind(row string) (*binding, error) {
	c, data, err := s.codecFor(row)
	if err != nil {
		return nil, setupError{err}
	}
	return s.bindCodec(row, c, data)
}

func (s *subject) bindCodec(row string, c codec.Codec, data *dataSet) (*binding, error) {
	var err error
	b := &binding{
		Codec: c, data: data, inputs: data.values,
		reuse:     results.HasMode(row, results.ModeReuse),
		streams:   results.HasMode(row, results.ModeStream),
		throttle:  &throttle{now: preciseWallClock, idle: idle},
		newTarget: data.newValue,
		inputOf:   unchanged,
		valueOf:   unchanged,
	}
	if results.Unversioned(row) != results.Variant(row) || data.Peek == "" || s.link != nil {
		b.Peek = nil // no policy changes a peek, and a link would carry the whole message for it
	}
	if results.Job(row) != "" && !b.streams {
		b.Stream = nil // it is the job of these rows to work on bytes
	}
	switch {
	case b.streams && b.Stream == nil:
		return nil, setupError{errors.New("the codec has no stream part")}
	case results.HasMode(row, results.ModeNative) || s.suite.Declared[results.Variant(row)].Native:
		err = s.goNative(b, row)
	}
	if s.link != nil {
		b.throttle.rate = s.link.Rate / float64(time.Second)
		if !b.streams {
			b.goThroughLink()
		}
	}
	return b, err
}

type nativeKey struct {
	goType  reflect.Type
	variant string
}

func unchanged(v any) (any, error) { return v, nil }

func (s *subject) goNative(b *binding, row string) error {
	native := b.Native
	if native == nil {
		return setupError{errors.New("the codec has no native part")}
	}
	b.Encode, b.Decode, b.newTarget = native.Encode, native.Decode, native.New
	b.inputOf = func(value any) (any, error) {
		m := native.New()
		return m, native.From(m, value)
	}
	b.valueOf = func(target any) (any, error) {
		v := b.data.newValue()
		return v, native.To(target, v)
	}
	// Rows of one schema share their inputs, to give the collector less to follow. The
	// Go type would not tell schemas apart: for some libraries it is always map[string]any.
	key := nativeKey{reflect.TypeOf(native.New()), results.Without(results.Variant(row), results.ModeUnsafe)}
	if b.inputs = s.natives[key]; b.inputs != nil {
		return nil
	}
	b.inputs = make([]any, len(b.data.values))
	for i, v := range b.data.values {
		input, err := b.inputOf(v)
		if err != nil {
			return during("converting", err)
		}
		b.inputs[i] = input
	}
	if s.natives == nil {
		s.natives = map[nativeKey][]any{}
	}
	s.natives[key] = b.inputs
	return nil
}

// firstBuffer is what Encode is given before it has returned anything.
func (b *binding) firstBuffer() []byte {
	if b.reuse {
		return []byte{}
	}
	return nil
}

// encodeAll returns a copy of each input's bytes.
func (b *binding) encodeAll() ([][]byte, error) {
	// Making the input is not to be waited for.
	defer func(rate float64) { b.throttle.rate = rate }(b.throttle.rate)
	b.throttle.rate = 0
	if b.streams {
		return b.recordStream(func() {})
	}
	messages := make([][]byte, len(b.inputs))
	for i, input := range b.inputs {
		message, err := b.Encode(nil, input)
		if err != nil {
			return nil, during("encode", err)
		}
		messages[i] = copyOf(message)
	}
	return messages, nil
}
