package probe

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
)

func marshaling(marshal func(any) ([]byte, error), unmarshal func([]byte, any) error) Subject {
	return func(t reflect.Type) (Codec, error) {
		return Codec{Encode: marshal, Decode: func(data []byte) (any, error) {
			v := reflect.New(t).Interface()
			return v, unmarshal(data, v)
		}}, nil
	}
}

var (
	asJSON = marshaling(json.Marshal, json.Unmarshal)
	asGob  = marshaling(func(v any) ([]byte, error) {
		var out bytes.Buffer
		err := gob.NewEncoder(&out).Encode(v)
		return out.Bytes(), err
	}, func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) })
)

// handingOver loses nothing: it gives back the very value, after spoil has had it.
func handingOver(spoil func(v any)) Subject {
	var held any
	return func(reflect.Type) (Codec, error) {
		return Codec{
			Encode: func(v any) ([]byte, error) { held = v; return nil, nil },
			Decode: func([]byte) (any, error) { spoil(held); return held, nil },
		}, nil
	}
}

// itemsBy writes an order's items as lists, with each field at the place that key gives it.
func itemsBy(key func(reflect.StructField) string) Subject {
	return marshaling(func(v any) ([]byte, error) {
		var items []map[string]any
		for _, item := range reflect.ValueOf(v).Elem().Field(0).Seq2() {
			fields := map[string]any{}
			for field, value := range item.Fields() {
				fields[key(field)] = value.Interface()
			}
			items = append(items, fields)
		}
		return json.Marshal(items)
	}, func(data []byte, v any) error {
		var items []map[string]json.RawMessage
		err := json.Unmarshal(data, &items)
		order := reflect.ValueOf(v).Elem()
		order.Field(0).Set(reflect.MakeSlice(order.Field(0).Type(), len(items), len(items)))
		order.Field(1).SetInt(orderTotal)
		for i, fields := range items {
			for field, value := range order.Field(0).Index(i).Fields() {
				if raw, ok := fields[key(field)]; ok {
					err = errors.Join(err, json.Unmarshal(raw, value.Addr().Interface()))
				}
			}
		}
		return err
	})
}

func check(t *testing.T, name string, s Subject) results.Check {
	t.Helper()
	trials, err := Trials(name, s, 1)
	if err != nil {
		t.Fatal(err)
	}
	var findings []results.CheckPart
	for _, trial := range trials {
		f := trial.Run()
		findings = append(findings, results.CheckPart{Kind: string(trial.Kind), Outcome: f.Outcome, Detail: f.Detail})
	}
	return Judge("row", name, findings)
}

func expect(t *testing.T, name string, s Subject, outcome results.Outcome, detail string) {
	t.Helper()
	if got := check(t, name, s); got.Outcome != outcome || !strings.Contains(got.Detail, detail) {
		t.Errorf("%s is %s (%s), want %s (%s)", name, got.Outcome, got.Detail, outcome, detail)
	}
}

func on[T any](spoil func(*T)) func(any) {
	return func(v any) {
		if typed, ok := v.(*T); ok {
			spoil(typed)
		}
	}
}

func TestEachValueProbeFindsItsOwnFaultAlone(t *testing.T) {
	float := func(is func(float64) bool) func(any) {
		return on(func(v *onekind.WithFloat) {
			if is(v.Value) {
				v.Value = 0
			}
		})
	}
	slice := func(spoil func([]int32) []int32) func(any) {
		return on(func(v *onekind.WithSlice) { v.Value = spoil(v.Value) })
	}
	faults := map[string]struct {
		spoil  func(any)
		detail string
	}{
		"empty-slice":     {slice(func(s []int32) []int32 { return append([]int32(nil), s...) }), "empty became nil"},
		"nil-map":         {on(func(v *onekind.WithMap) { v.Value = map[string]int32{} }), "nil became empty"},
		"nan":             {float(func(x float64) bool { return x != x }), "want NaN, got 0"},
		"inf":             {float(func(x float64) bool { return x < 0 }), "want -Inf, got 0"},
		"negative-zero":   {float(func(x float64) bool { return x == 0 }), "want -0, got 0"},
		"max-int":         {on(func(v *onekind.WithInt) { v.Value = int(int16(v.Value)) }), "got -1"},
		"max-uint64":      {on(func(v *onekind.WithUint64) { v.Value &^= 1 << 63 }), "got 9223372036854775807"},
		"invalid-utf8":    {on(func(v *onekind.WithString) { v.Value = strings.ToValidUTF8(v.Value, "?") }), `got "a?b"`},
		"nul":             {on(func(v *onekind.WithString) { v.Value, _, _ = strings.Cut(v.Value, "\x00") }), `got "a"`},
		"binary-bytes":    {on(func(v *onekind.WithBytes) { v.Value[200] &= 0x7f }), "c748c9"},
		"time-nanos":      {on(func(v *onekind.WithTime) { v.Value = v.Value.Truncate(time.Millisecond) }), "became 2024-02-29T12:34:56.123Z"},
		"time-zone":       {on(func(v *onekind.WithTime) { v.Value = v.Value.Local() }), "local zone"},
		"zero-time":       {on(func(v *onekind.WithTime) { v.Value = time.Unix(0, v.Value.UnixNano()).In(v.Value.Location()) }), "became 1754"},
		"pointer-to-zero": {on(func(v *onekind.WithPointer) { v.Value = nil }), "became nil"},
		"long-slice":      {slice(func(s []int32) []int32 { return s[:uint16(len(s))] }), "want 200000 elements, got 3392"},
		"deep-list":       {on(func(v *onekind.Chain) { v.Next.Next = nil }), "first 2 of 1000"},
	}
	names := Groups()[0].Probes
	for _, faulty := range names {
		for _, name := range names {
			if s := handingOver(faults[faulty].spoil); name == faulty {
				expect(t, name, s, results.OutcomeChanged, faults[faulty].detail)
			} else {
				expect(t, name, s, results.OutcomeKept, "")
			}
		}
	}
}

func TestFailures(t *testing.T) {
	expect(t, "nan", asJSON, results.OutcomeError, "encode: json: unsupported value")
	expect(t, "nan", handingOver(func(any) { panic("boom") }), results.OutcomePanic, "boom")
	idle := marshaling(json.Marshal, func([]byte, any) error { return nil })
	for _, name := range slices.Concat(Groups()[0].Probes, Groups()[1].Probes, []string{OwnsMemory}) {
		if got := check(t, name, idle); got.Outcome == results.OutcomeKept {
			t.Errorf("a decoder that does nothing passes %s", name)
		}
	}
	if _, err := Trials("nonesuch", asJSON, 1); err == nil {
		t.Error("an unknown probe has trials")
	}
}

func TestALackingKindCostsOnlyItsOwnProbe(t *testing.T) {
	noMaps := func(t reflect.Type) (Codec, error) {
		if t == reflect.TypeFor[onekind.WithMap]() {
			return Codec{}, &codec.UnsupportedError{Field: "Value", Reason: "it has no maps"}
		}
		return asJSON(t)
	}
	for _, name := range Names() {
		if got := check(t, name, noMaps); (got.Outcome == results.OutcomeUnsupported) != (name == "nil-map") {
			t.Errorf("%s is %s (%s)", name, got.Outcome, got.Detail)
		}
	}
	expect(t, StableBytes, noMaps, results.OutcomeKept, "without a map")
}

func TestSchemaChanges(t *testing.T) {
	for key, test := range map[string]struct {
		subject Subject
		lost    string
	}{
		"number":   {itemsBy(func(f reflect.StructField) string { return f.Tag.Get("serbench") }), ""},
		"name":     {asJSON, "rename"},
		"position": {itemsBy(func(f reflect.StructField) string { return string(rune('a' + f.Index[0])) }), "remove-field reorder"},
		"type":     {itemsBy(func(f reflect.StructField) string { return f.Tag.Get("serbench") + f.Type.Name() }), "widen"},
		"name, refusing the unknown": {marshaling(json.Marshal, func(data []byte, v any) error {
			decoder := json.NewDecoder(bytes.NewReader(data))
			decoder.DisallowUnknownFields()
			return decoder.Decode(v)
		}), "add-field/old-reader remove-field/new-reader rename"},
	} {
		for _, name := range Groups()[1].Probes {
			lost := name == UnknownFields || slices.ContainsFunc(strings.Fields(test.lost), func(prefix string) bool { return strings.HasPrefix(name, prefix) })
			if got := check(t, name, test.subject); (got.Outcome != results.OutcomeKept) != lost {
				t.Errorf("with fields known by %s, %s is %s (%s)", key, name, got.Outcome, got.Detail)
			}
		}
	}
}

func TestStableBytes(t *testing.T) {
	if got := check(t, StableBytes, asJSON); got.Outcome != results.OutcomeKept || got.Detail != "" {
		t.Errorf("sorted keys give %+v", got)
	}
	expect(t, StableBytes, asGob, results.OutcomeChanged, "a map and an equal one")
	readOnly := func(reflect.Type) (Codec, error) { return Codec{Encode: json.Marshal, ReadOnly: true}, nil }
	expect(t, StableBytes, readOnly, results.OutcomeUnsupported, "cannot encode")
}

func TestOwnsMemory(t *testing.T) {
	expect(t, OwnsMemory, asJSON, results.OutcomeKept, "")
	withText := func(text func(data []byte, name string) string) Subject {
		return marshaling(json.Marshal, func(data []byte, v any) error {
			err := json.Unmarshal(data, v)
			if items := reflect.ValueOf(v).Elem().FieldByName("Items"); items.IsValid() {
				name := items.Index(0).FieldByName("Name")
				name.SetString(text(data, name.String()))
			}
			return err
		})
	}
	expect(t, OwnsMemory, withText(func(data []byte, name string) string {
		return unsafe.String(&data[bytes.Index(data, []byte(name))], len(name))
	}), results.OutcomeChanged, "input was overwritten")
	scratch := make([]byte, 64)
	expect(t, OwnsMemory, withText(func(_ []byte, name string) string {
		return unsafe.String(&scratch[0], copy(scratch, name))
	}), results.OutcomeChanged, "next decode")
}

func TestDamage(t *testing.T) {
	expect(t, Truncated, asJSON, results.OutcomeError, "of 454 inputs: 454 error")
	expect(t, DamagedByte, asJSON, results.OutcomeAccepted, "of 1816 inputs: ")
	padded := marshaling(func(v any) ([]byte, error) {
		data, err := json.Marshal(v)
		return append(data, '\n'), err
	}, json.Unmarshal)
	expect(t, Truncated, padded, results.OutcomeAccepted, "454 error, 9 accepted (9 with the value intact)")
	trusting := marshaling(json.Marshal, func(data []byte, v any) error {
		_ = data[:10]
		return json.Unmarshal(data, v)
	})
	expect(t, Truncated, trusting, results.OutcomePanic, "364 error, 90 panic")
	refusing := marshaling(json.Marshal, func([]byte, any) error { return errors.New("no") })
	expect(t, Truncated, refusing, results.OutcomeUnsupported, "ordinary struct: decode: no")
}

func TestDamageFollowsTheSeed(t *testing.T) {
	message := []byte("a message")
	inputs := func(seed uint64) (all []string) {
		for _, damaged := range damagedBytes(seed)(message) {
			if all = append(all, string(damaged)); bytes.Equal(damaged, message) {
				t.Errorf("seed %d leaves the message whole", seed)
			}
		}
		return all
	}
	if first := inputs(1); !slices.Equal(first, inputs(1)) || slices.Equal(first, inputs(2)) {
		t.Error("the damage is not a function of the seed")
	}
}

func TestEveryProbedTypeIsAWorkload(t *testing.T) {
	used := map[reflect.Type]bool{}
	for _, name := range Names() {
		check(t, name, func(t reflect.Type) (Codec, error) {
			used[t] = true
			return asJSON(t)
		})
	}
	for _, w := range Workloads() {
		if !used[w.Type] {
			t.Errorf("no probe uses %s", w.Name)
		}
		delete(used, w.Type)
	}
	if len(used) > 0 {
		t.Errorf("no code would be generated for %v", used)
	}
}

func TestAnAbsurdStringIsNotRead(t *testing.T) {
	wild := marshaling(json.Marshal, func(data []byte, v any) error {
		err := json.Unmarshal(data, v)
		reflect.ValueOf(v).Elem().Field(0).Index(1).FieldByName("Name").SetString(strings.Repeat("x", 1<<17))
		return err
	})
	expect(t, "add-field/new-reader", wild, results.OutcomeChanged, "Items[1].Name became a string of absurd length")
}

func TestACaveatGoesWithItsOutcomeAlone(t *testing.T) {
	const name = "add-field/old-reader"
	if got := Judge("bebop+reuse", name, []results.CheckPart{{Outcome: results.OutcomeChanged, Detail: "odd"}}); !strings.HasPrefix(got.Detail, "odd; this row is timed with structs") {
		t.Errorf("got %+v", got)
	}
	if got := Judge("bebop", name, []results.CheckPart{{Outcome: results.OutcomeKept}}); got.Detail != "" {
		t.Errorf("got %+v", got)
	}
	for _, c := range caveats {
		for _, name := range strings.Fields(c.probes) {
			if !slices.ContainsFunc(Names(), func(n string) bool { return n == name || Family(n) == name }) {
				t.Errorf("a caveat is about %s, which is no probe", name)
			}
		}
	}
}

func TestACaveatGoesWithItsModesAlone(t *testing.T) {
	for row, want := range map[string]string{
		"msgpack+reuse": "is in its +sorted row", "msgpack+sorted": "only a few types", "msgpack+defaults": "",
	} {
		if got := caveatOn(row, StableBytes, results.OutcomeChanged); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}

func TestProtojsonsBytesAreNeverCalledStable(t *testing.T) {
	same := results.CheckPart{Outcome: results.OutcomeKept, Detail: "digest"}
	if got := Judge("protojson", StableBytes, []results.CheckPart{same, same}).For([]string{"string"}); got.Outcome != results.OutcomeChanged {
		t.Errorf("got %+v", got)
	}
}
