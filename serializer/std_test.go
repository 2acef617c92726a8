package serializer_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/bytedance/sonic"
	jsonv1 "github.com/go-json-experiment/json/v1"
	jsoniter "github.com/json-iterator/go"
)

// Spelled has what JSON libraries write or read in ways of their own.
type Spelled struct {
	Text  string
	Keys  map[string]int
	Raw   json.RawMessage
	Hash  [2]byte
	Count int `json:",omitempty"`
	None  []int
}

func TestStdRowsAreTheDocumentedCalls(t *testing.T) {
	documented := map[string]struct {
		marshal   func(any) ([]byte, error)
		unmarshal func([]byte, any) error
	}{
		"sonic":    {sonic.ConfigStd.Marshal, sonic.ConfigStd.Unmarshal},
		"jsoniter": {jsoniter.ConfigCompatibleWithStandardLibrary.Marshal, jsoniter.ConfigCompatibleWithStandardLibrary.Unmarshal},
		"jsonv2":   {jsonv1.Marshal, jsonv1.Unmarshal},
	}
	values := []Spelled{
		{Text: "<a&b>\u2028", Keys: map[string]int{"d": 1, "c": 2, "b": 3, "a": 4}, Raw: json.RawMessage(`{ "a" : 1 }`)},
		{Text: "\xff"},
		{Raw: json.RawMessage(`{`)},
	}
	inputs := []string{`{"text":"a","Text":"b"}`, "{\"Text\":\"\x01\"}", "{\"Text\":\"\xff\"}", `{"Hash":[1,2]}`, `{} 1`, `{`}
	for name, library := range documented {
		c, err := variantNamed(name + "+std").New(reflect.TypeFor[Spelled]())
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range values {
			want, wantErr := library.marshal(&v)
			got, err := c.Encode(nil, &v)
			if (err == nil) != (wantErr == nil) || err == nil && string(got) != string(want) {
				t.Errorf("%s+std wrote %q (%v), want %q (%v)", name, got, err, want, wantErr)
			}
		}
		for _, input := range inputs {
			var got, want Spelled
			err, wantErr := c.Decode([]byte(input), &got), library.unmarshal([]byte(input), &want)
			if (err == nil) != (wantErr == nil) || !reflect.DeepEqual(got, want) {
				t.Errorf("%s+std read %q as %+v (%v), want %+v (%v)", name, input, got, err, want, wantErr)
			}
		}
	}
}
