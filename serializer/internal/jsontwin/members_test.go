package jsontwin

import (
	"encoding/json"
	"reflect"
	"strconv"
	"testing"

	"github.com/serbench/serbench/internal/source/schema"
)

type (
	Left struct {
		Tie, Shadowed, OnlyLeft int
		Contested               int
	}
	Right struct {
		*Right
		Tie    int
		Winner int `json:"Contested"`
	}
	Tagged struct{ Inside int }
	Count  int
	hidden struct{ Promoted int }
)

//nolint:staticcheck // Some of the tags are meant to be bad.
type contested struct {
	Left
	*Right
	Tagged `json:"tagged"`
	Count
	hidden
	Shadowed int
	Dash     int `json:"-,"`
	Skipped  int `json:"-"`
	Invalid  int `json:"a\\b"`
	Odd      int `json:"a.b <c>"`
	Quoted   int `json:",omitempty,string"`
}

func TestMembersAreThoseOfEncodingJSON(t *testing.T) {
	value := contested{Left{1, 2, 3, 4}, &Right{nil, 5, 6}, Tagged{7}, 8, hidden{9}, 10, 11, 12, 13, 14, 15}
	model, err := schema.Of(reflect.TypeOf(value))
	if err != nil {
		t.Fatal(err)
	}
	object := map[string]any{}
	for _, m := range MembersOf(model) {
		field := reflect.ValueOf(value)
		for _, f := range m.Path {
			field = reflect.Indirect(field).FieldByIndex(f.Index)
		}
		object[m.Key] = field.Interface()
		if m.Quoted {
			object[m.Key] = strconv.FormatInt(field.Int(), 10)
		}
	}
	if got, want := throughJSON(t, object), throughJSON(t, value); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func throughJSON(t *testing.T, v any) (document any) {
	t.Helper()
	data, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(data, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	return document
}
