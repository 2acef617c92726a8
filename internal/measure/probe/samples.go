package probe

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/measure/probe/order/original"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A sample is an ordinary value with one kind of field. A probe that holds for
// every type tries several, so that it can be judged for the kinds that a workload has.
type sample struct {
	kind  schema.Kind // empty for the order, which counts for every type
	value func() any
}

// noun names a kind in a detail.
func noun(kind schema.Kind) string {
	switch kind {
	case "":
		return "struct"
	case schema.Bytes:
		return "byte slice"
	case schema.Interface:
		return "value of type any"
	}
	return string(kind)
}

// samples returns one of each kind. Its maps have so many keys.
func samples(keys int) []sample {
	return []sample{
		{"", roomyOrder},
		{schema.Pointer, func() any { return &onekind.WithPointer{Value: new(int32(70_000)), End: end} }},
		{schema.Pointer, func() any { return &onekind.Chain{Next: &onekind.Chain{End: 70_000}, End: end} }},
		{schema.Bytes, func() any { return &onekind.WithBytes{Value: roomy([]byte("some bytes")), End: end} }},
		{schema.Slice, func() any { return &onekind.WithSlice{Value: roomy([]int32{3, -2, 70_000}), End: end} }},
		{schema.Float64, func() any { return &onekind.WithFloat{Value: 59.97, End: end} }},
		{schema.Time, func() any {
			return &onekind.WithTime{Value: time.Date(2024, time.February, 29, 12, 34, 56, 0, time.UTC), End: end}
		}},
		{schema.Map, func() any {
			return &onekind.WithMap{Value: shuffled(keys, func(i int) int32 { return int32(i + 1) }), End: end}
		}},
		{schema.Interface, func() any {
			return &onekind.WithAny{Value: shuffled(keys, func(i int) any { return []any{"text", float64(i) + 0.5} }), End: end}
		}},
	}
}

// shuffled returns equal maps, filled in another order each time.
func shuffled[V any](keys int, value func(int) V) map[string]V {
	m := map[string]V{}
	for _, i := range rand.Perm(keys) {
		m[fmt.Sprintf("key%02d", i)] = value(i)
	}
	return m
}

// roomy returns equal slices, with another capacity from time to time.
func roomy[E any](s []E) []E { return slices.Grow(s, rand.IntN(2)*4*len(s)) }

func roomyOrder() any {
	order := plainOrder().(*original.Order)
	order.Items = roomy(order.Items)
	return order
}

// message encodes a sample. A failure on so ordinary a value counts as a lack of its kind.
func (s Subject) message(sample sample) (message []byte, f Finding) {
	f = orLacking(sample, func() Finding {
		var err error
		if message, err = s.encode(sample.value()); err != nil {
			return failed(err)
		}
		return kept
	})
	return message, f
}

// soundMessage is [Subject.message] for a probe that decodes, so the sample has to come back too.
func (s Subject) soundMessage(sample sample) ([]byte, Finding) {
	f := orLacking(sample, func() Finding { return s.carry(sample.value(), sample.value(), otherMeaning) })
	if f.Outcome != results.OutcomeKept {
		return nil, f
	}
	return s.message(sample)
}

func orLacking(sample sample, try func() Finding) Finding {
	if f := trial("", "", try).Run(); f.Outcome != results.OutcomeKept {
		return Finding{results.OutcomeUnsupported, "it cannot carry an ordinary " + noun(sample.kind) + ": " + f.Detail}
	}
	return kept
}

// otherMeaning passes over a change of form, such as a time's zone.
func otherMeaning(want, got any) string {
	model, err := schema.Of(reflect.TypeOf(want).Elem())
	if err != nil {
		return err.Error()
	}
	if model.Compare(want, got).Wrong == "" {
		return ""
	}
	return anyChange(want, got)
}
