package stored

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type order struct {
	Cents int64
	Tags  []string
}

func TestTheChecksFindEachFault(t *testing.T) {
	m := Message{Value: map[string]any{"Cents": "1999", "Tags": []any{"a"}}, Data: []byte(`{"Cents":1999,"Tags":["a"]}`)}
	encode := func(buf []byte, v any) ([]byte, error) {
		data, err := json.Marshal(v)
		return append(buf, data...), err
	}
	kept := make([]byte, 0, 100)
	for want, c := range map[string]Calls{
		"<nil>": {Encode: encode, Decode: json.Unmarshal},
		`order.Cents should be "1999", but is zero`: {Encode: encode, Decode: func(data []byte, v any) error {
			defer func() { v.(*order).Cents = 0 }()
			return json.Unmarshal(data, v)
		}},
		"changed its input":    {Encode: encode, Decode: func(data []byte, _ any) error { clear(data); return nil }},
		"panic: out of range":  {Encode: encode, Decode: func([]byte, any) error { panic("out of range") }},
		"what the buffer held": {Encode: func(buf []byte, v any) ([]byte, error) { return encode(buf[:0], v) }, Decode: json.Unmarshal},
		"after a round trip":   {Encode: func(buf []byte, v any) ([]byte, error) { return encode(append(kept, buf...), v) }, Decode: json.Unmarshal},
	} {
		c.Type = reflect.TypeFor[order]()
		if got := fmt.Sprint(c.RoundTrip(m)); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADeclarationHasWhatTheCompilerCannotSee(t *testing.T) {
	type tagged struct {
		Raw json.RawMessage `json:"raw"`
		N   int
	}
	got := Declaration(reflect.TypeFor[[]tagged]())
	for _, want := range []string{`stored.tagged.Raw json.RawMessage json:"raw"`, "json.RawMessage has UnmarshalJSON"} {
		if !slices.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}
}
