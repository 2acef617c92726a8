package probe

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

func kindsOf[T any](t *testing.T) []string {
	t.Helper()
	model, err := schema.Of(reflect.TypeFor[T]())
	if err != nil {
		t.Fatal(err)
	}
	return model.Kinds()
}

func TestAProbeIsJudgedForTheKindsThatATypeHas(t *testing.T) {
	plain := kindsOf[struct{ Name string }](t)
	withMap := kindsOf[struct{ Inner []struct{ M map[int]bool } }](t)
	withPointer := kindsOf[struct{ P *string }](t)

	trustsPointers := marshaling(json.Marshal, func(data []byte, v any) error {
		if _, ok := v.(*onekind.WithPointer); ok {
			_ = data[:3]
		}
		return json.Unmarshal(data, v)
	})
	noMaps := func(t reflect.Type) (Codec, error) {
		if t == reflect.TypeFor[onekind.WithMap]() {
			return Codec{}, &codec.UnsupportedError{Reason: "it has no maps"}
		}
		return asJSON(t)
	}
	for i, test := range []struct {
		probe   string
		subject Subject
		kinds   []string
		want    results.Outcome
	}{
		{StableBytes, asGob, plain, results.OutcomeKept},
		{StableBytes, asGob, withMap, results.OutcomeChanged},
		{StableBytes, asGob, nil, results.OutcomeChanged},
		{StableBytes, noMaps, plain, results.OutcomeKept},
		{StableBytes, noMaps, withMap, results.OutcomeUnsupported},
		{Truncated, trustsPointers, withMap, results.OutcomeError},
		{Truncated, trustsPointers, withPointer, results.OutcomePanic},
		{Truncated, trustsPointers, nil, results.OutcomePanic},
	} {
		if got := check(t, test.probe, test.subject).For(test.kinds); got.Outcome != test.want {
			t.Errorf("case %d: %s for %v is %s (%s), want %s", i, test.probe, test.kinds, got.Outcome, got.Detail, test.want)
		}
	}
}

func TestStableBytesDoNotFollowASlicesCapacity(t *testing.T) {
	showsCapacity := marshaling(func(v any) ([]byte, error) {
		data, err := json.Marshal(v)
		if first := reflect.ValueOf(v).Elem().Field(0); first.Kind() == reflect.Slice {
			data = fmt.Append(data, first.Cap())
		}
		return data, err
	}, json.Unmarshal)
	expect(t, StableBytes, showsCapacity, results.OutcomeChanged, "a struct and an equal one")
}
