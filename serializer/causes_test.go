package serializer_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// witnesses has, for each loss, values that suffer it in some row.
func witnesses() map[codec.Loss][]workload.Workload {
	noon := time.Date(2020, 1, 2, 12, 0, 0, 0, time.UTC)
	return map[codec.Loss][]workload.Workload{
		codec.NilBecameEmpty: {
			boxed("nil slice", []string(nil)), boxed("nil bytes", []byte(nil)), boxed("nil map", map[string]string(nil)),
			boxed("nil map in a list", []map[string]string{nil}),
		},
		codec.EmptyBecameNil: {boxed("empty slice", []string{}), boxed("empty bytes", []byte{}), boxed("empty map", map[string]string{})},
		codec.NilBecameZero:  {boxed("nil pointer", (*int32)(nil))},
		codec.ZeroBecameNil:  {boxed("pointer to zero", new(int32))},
		codec.TimePrecision:  {boxed("nanoseconds", noon.Add(123456789))},
		codec.TimeZone: {
			boxed("UTC", noon), boxed("offset", noon.In(time.FixedZone("", 3600))), boxed("named zone", noon.In(time.FixedZone("CET", 3600))),
		},
		codec.TimeRange: {boxed("zero time", time.Time{})},
		codec.DynamicType: {
			boxed[any]("integers", []any{5, int32(5), int64(5)}), boxed[any]("strings", []string{"a"}),
			boxed[any]("JSON", map[string]any{"list": []any{"text", 1.5, true, nil, map[string]any{"a": 2.0}}}),
		},
	}
}

// cause returns the one that counts for a loss in v's rows.
func (v variant) cause(loss codec.Loss) codec.Cause {
	for _, c := range slices.Concat(v.Causes, v.of.Causes) {
		if c.Of == loss {
			return c
		}
	}
	return codec.Cause{Of: loss, Owner: codec.ByLibrary}
}

func TestNoRowKeepsWhatIsCalledItsFormatsLoss(t *testing.T) {
	all := variants()
	observed := map[string]bool{} // by format and loss
	for loss, workloads := range witnesses() {
		for _, w := range workloads {
			keeper, blames := map[string]string{}, map[string]string{}
			for _, v := range all {
				got := v.try(w)
				if got.status == results.OK {
					keeper[v.of.Format] = v.name
				}
				if slices.Contains(got.losses, loss) && v.cause(loss).Owner == codec.ByFormat {
					blames[v.name] = v.of.Format
					observed[v.of.Format+string(loss)] = true
				}
			}
			for name, format := range blames {
				if keeper[format] != "" {
					t.Errorf("%s blames %s for %q on %s, but %s keeps it", name, format, loss, w.Name, keeper[format])
				}
			}
		}
	}
	for _, v := range all {
		for _, c := range slices.Concat(v.Causes, v.of.Causes) {
			if c.Owner == codec.ByFormat && !observed[v.of.Format+string(c.Of)] {
				t.Errorf("%s blames %s for %q, which no witness suffers", v.name, v.of.Format, c.Of)
			}
		}
	}
}

func TestGoOnlyIsSaidOfTheTypesThatItConcerns(t *testing.T) {
	const oldMessagePack = "ugorji-msgpack+defaults hashicorp-msgpack+defaults "
	for _, test := range []struct {
		reflect.Type
		goOnly string // rows, or serializers with all their rows
	}{
		{reflect.TypeFor[Item](), ""},
		{reflect.TypeFor[Box[time.Time]](), oldMessagePack + "msgpack-v2 sereal"},
		{reflect.TypeFor[Box[[]byte]](), oldMessagePack},
		{reflect.TypeFor[Box[complex128]](), "shamaton"},
		{reflect.TypeFor[Box[map[int32]string]](), "ugorji-json+defaults"},
	} {
		for _, v := range variants() {
			c, err := v.New(test.Type)
			if want := listed(test.goOnly, v.name) || listed(test.goOnly, v.of.Name); err != nil || (c.GoOnly != "") != want {
				t.Errorf("%s on %s: GoOnly is %q, %v", v.name, test.Type, c.GoOnly, err)
			}
		}
	}
}
