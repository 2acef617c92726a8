package yardstick

import (
	"reflect"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
)

// eachPair runs test on every generated row and its yardstick, with the workload's first value.
func eachPair(t *testing.T, test func(t *testing.T, generated, yardstick codec.Codec, value any)) {
	suite := Suite()
	for _, w := range suite.Workloads {
		if !slices.Contains(Workloads, w.Name) {
			continue
		}
		values, err := w.Values(1)
		if err != nil {
			t.Fatal(err)
		}
		codecOf := func(row string) codec.Codec {
			i := slices.IndexFunc(suite.Generated, func(g codec.Generated) bool { return g.Variant == row && g.Type == w.Type })
			return suite.Generated[i].New()
		}
		for _, library := range Libraries() {
			t.Run(library+"/"+w.Name, func(t *testing.T) { test(t, codecOf(library), codecOf(Row(library)), values[0]) })
		}
	}
}

func encode(t *testing.T, c codec.Codec, value any) []byte {
	t.Helper()
	message, err := c.Encode(nil, value)
	if err != nil {
		t.Fatal(err)
	}
	return message
}

func decode(t *testing.T, c codec.Codec, message []byte, target reflect.Value) any {
	t.Helper()
	target.Elem().SetZero()
	if err := c.Decode(message, target.Interface()); err != nil {
		t.Fatal(err)
	}
	return target.Interface()
}

func targetFor(value any) reflect.Value { return reflect.New(reflect.TypeOf(value).Elem()) }

func TestEachReadsTheOthersBytes(t *testing.T) {
	eachPair(t, func(t *testing.T, generated, yardstick codec.Codec, value any) {
		for range 2 { // the second time, on what they kept from the first
			ours, theirs := encode(t, generated, value), encode(t, yardstick, value)
			if len(ours) != len(theirs) {
				t.Errorf("the generated row writes %d bytes, and the yardstick %d", len(ours), len(theirs))
			}
			if got := decode(t, yardstick, ours, targetFor(value)); !reflect.DeepEqual(got, value) {
				t.Errorf("the yardstick read %+v, want %+v", got, value)
			}
			if got := decode(t, generated, theirs, targetFor(value)); !reflect.DeepEqual(got, value) {
				t.Errorf("the generated row read %+v, want %+v", got, value)
			}
		}
	})
}

func TestGeneratedRowsAllocateNoMore(t *testing.T) {
	eachPair(t, func(t *testing.T, generated, yardstick codec.Codec, value any) {
		message, target := encode(t, generated, value), targetFor(value)
		for name, op := range map[string]func(codec.Codec){
			"encode": func(c codec.Codec) { encode(t, c, value) },
			"decode": func(c codec.Codec) { decode(t, c, message, target) },
		} {
			got, limit := testing.AllocsPerRun(100, func() { op(generated) }), testing.AllocsPerRun(100, func() { op(yardstick) })
			if got > limit {
				t.Errorf("%s allocates %v times, and the yardstick %v", name, got, limit)
			}
		}
	})
}
