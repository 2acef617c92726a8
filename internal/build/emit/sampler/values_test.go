package sampler

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/source/schema"
)

type switches struct{ A, B, C, D, E, F, G, H bool }

// In a format that goes by position, nothing but their values tells two bools apart.
func TestMessagesShowAnyTwoFieldsSwapped(t *testing.T) {
	calls := stored.Calls{Type: reflect.TypeFor[switches](), Decode: json.Unmarshal, Encode: func(buf []byte, v any) ([]byte, error) {
		data, err := json.Marshal(v)
		return append(buf, data...), err
	}}
	made, whyNone := makeMessages(calls, schema.Dynamic(calls.Type), nil)
	if whyNone != "" || len(made) > 10 {
		t.Fatalf("made %d: %s", len(made), whyNone)
	}
	for i := range calls.Type.NumField() {
		for j := range i {
			calls.Decode = func(data []byte, v any) error {
				err := json.Unmarshal(data, v)
				a, b := reflect.ValueOf(v).Elem().Field(i), reflect.ValueOf(v).Elem().Field(j)
				was := a.Bool()
				a.Set(b)
				b.SetBool(was)
				return err
			}
			if !slices.ContainsFunc(made, func(m stored.Message) bool { return calls.RoundTrip(m) != nil }) {
				t.Errorf("no message shows that the fields %d and %d are swapped", i, j)
			}
		}
	}
}
