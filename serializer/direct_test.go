package serializer_test

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// A variant is called directly, which is far cheaper than the worker's verifying.
type variant struct {
	codec.Variant
	name string
	of   codec.Serializer
}

func variants() []variant {
	var all []variant
	for _, s := range reflecting() {
		for _, v := range s.Variants {
			all = append(all, variant{v, results.RowName(s.Name, v.Modes...), s})
		}
	}
	return all
}

func variantNamed(name string) variant {
	all := variants()
	return all[slices.IndexFunc(all, func(v variant) bool { return v.name == name })]
}

func (v variant) isDefaults() bool { return slices.Contains(v.Modes, results.ModeDefaults) }

func (v variant) isStd() bool { return slices.Contains(v.Modes, results.ModeStd) }

func (v variant) sorts() bool { return v.isStd() || slices.Contains(v.Modes, results.ModeSorted) }

func (v variant) newCodec(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	if v.NewRegistered != nil {
		return v.NewRegistered(t, concrete)
	}
	return v.New(t)
}

// An outcome is what became of a workload's values.
type outcome struct {
	status  results.Status
	note    string
	losses  []codec.Loss
	message []byte // of the first value
}

func (v variant) try(w workload.Workload) outcome { return roundTrip(w, v.newCodec) }

// roundTrip takes the first few values through a codec, and through its stream if it has one.
func roundTrip(w workload.Workload, newCodec func(reflect.Type, []reflect.Type) (codec.Codec, error)) outcome {
	var o outcome
	var change schema.Change
	err := contained(func() error {
		model, modelErr := schema.Of(w.Type, w.Concrete...)
		values, valuesErr := w.Values(1)
		c, err := newCodec(w.Type, w.Concrete)
		if err := cmp.Or(modelErr, valuesErr, err); err != nil {
			return err
		}
		for _, value := range values[:min(len(values), 8)] {
			message, err := c.Encode(nil, value)
			if err != nil {
				return err
			}
			if o.message == nil {
				o.message = message
			}
			got := reflect.New(w.Type).Interface()
			if err := c.Decode(bytes.Clone(message), got); err != nil {
				return err
			}
			change.Add(model.Compare(value, got))
			if c.Stream == nil {
				continue
			}
			var sent bytes.Buffer
			got = reflect.New(w.Type).Interface()
			if err := cmp.Or(c.Stream.NewEncoder(&sent)(value), c.Stream.NewDecoder(bufio.NewReader(&sent))(got)); err != nil {
				return fmt.Errorf("stream: %w", err)
			}
			change.Add(model.Compare(value, got))
		}
		return nil
	})
	for _, loss := range change.Losses {
		o.losses = append(o.losses, loss.Kind)
	}
	switch refusal, refused := errors.AsType[*codec.UnsupportedError](err); {
	case refused:
		o.status, o.note = results.Unsupported, refusal.Error()
	case err != nil:
		o.status, o.note = results.Failed, err.Error()
	case change.Wrong != "":
		o.status, o.note, o.losses = results.Wrong, change.Wrong, []codec.Loss{change.Cause}
	case len(o.losses) > 0:
		o.status, o.note = results.Lossy, fmt.Sprint(o.losses)
	default:
		o.status = results.OK
	}
	return o
}

func contained(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return work()
}
