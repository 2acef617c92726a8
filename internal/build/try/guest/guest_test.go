package guest

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

type (
	base struct {
		Shared string
		Deep   int `json:"deep"`
	}
	Rival  struct{ Shared string }
	custom struct{ Level int }

	record struct {
		base
		*Rival
		ID     int64 `json:"id,string"`
		Name   string
		Secret string `json:"-"`
		Pair   [2]int
		Counts map[int]int
		Lines  []struct{ SKU string }
		Small  float32
		Large  float64
		Quoted *float64 `json:",string"`
		Any    any      `json:",string"` //nolint:staticcheck // The option is here to be ignored.
		At     time.Time
		Raw    json.RawMessage
		Custom *custom
	}
)

// UnmarshalJSON has a default, and takes a key that no field has.
func (c *custom) UnmarshalJSON(data []byte) error {
	fields := struct{ Legacy int }{5}
	err := json.Unmarshal(data, &fields)
	c.Level = fields.Legacy
	return err
}

func load[T any](t *testing.T, request Request, function any) (Reply, error) {
	return Source{Dir: t.TempDir(), Type: reflect.TypeFor[T](), Func: function}.answer(request)
}

func loadRecord(t *testing.T, text string) (Reply, error) {
	return load[record](t, Request{Records: []Record{{Data: []byte(`{}`)}, {Name: results.Phrasef("f.json, line 4, record 9"), Data: []byte(text)}}}, nil)
}

func TestDataThatWouldBeLostIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"other":null}`:                      `drop the key "other"`,
		`{"Secret":"s"}`:                      `drop the key "Secret"`,
		`{"Shared":"s"}`:                      `drop the key "Shared"`,
		`{"Lines":[{},{"SKU":"a","Size":0}]}`: "at Lines[1].Size",
		`{"name":"a","NAME":"b"}`:             `"name" and "NAME"`,
		`{"Pair":[1,2,3]}`:                    "Pair has 3 elements",
		`{"Counts":{"1":1,"01":2}}`:           "two keys of Counts",
		`{"Small":16777217}`:                  "change to 16777216",
		`{"Any":{"ids":[9007199254740993]}}`:  "Any.ids[0] is 9007199254740993",
		`{"Quoted":"9007199254740993"}`:       "change to 9007199254740992",
		`{"Custom":{"legacy":5,"unread":0}}`:  "at Custom.unread",
		`{"Lines":[{"SKU":1}]}`:               "Lines[0].SKU is a JSON number",
		`{"id":"1","At":"today"}`:             "At does not fit time.Time",
		`[]`:                                  "the record is a JSON array",
	} {
		if _, err := loadRecord(t, text); err == nil || !strings.HasPrefix(err.Error(), "f.json, line 4, record 9: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", text, err, want)
		}
	}
}

func TestSoundDataLoads(t *testing.T) {
	for text, want := range map[string]string{
		`{"deep":1,"id":"9007199254740993","name":"\uFFFD","Pair":[1],"Counts":{"1":1,"2":2},"Lines":null}`: "",
		`{"Small":0.1,"Large":0.10000000000000001,"Any":[1e300,9007199254740992,{"a":null}]}`:               "",
		`{"At":"2026-01-02T03:04:05Z","Raw":{"any":{"key":1}},"Custom":{"legacy":5}}`:                       "",
		`{"Small":3.141592653589793}`:               "Small has more digits than a float32 holds",
		`{"Counts":{"1234":null}}`:                  "Counts[key] is null",
		`{"Quoted":"0.1","Any":"9007199254740993"}`: "",
		`{"id":"null"}`:                             "id is null",
		`{"Name":null}`:                             "Name is null",
	} {
		reply, err := loadRecord(t, text)
		if got := strings.Join(reply.Warnings, ""); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q, %v; want the warning %q", text, got, err, want)
		}
	}
}

type ring struct{ Next *ring }

func TestAFuncMustGiveValues(t *testing.T) {
	cycle := &ring{}
	cycle.Next = cycle
	for want, function := range map[string]any{
		"is a func() []int":      func() []int { return nil },
		"is a func(int)":         func(int) []ring { return nil },
		"returned no values":     func() []ring { return nil },
		"nil pointer at index 1": func() []*ring { return []*ring{{}, nil} },
		"failed: offline":        func() ([]ring, error) { return nil, errors.New("offline") },
		"cycle":                  func() []*ring { return []*ring{cycle} },
	} {
		if _, err := load[ring](t, Request{Func: "F"}, function); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v; want %q", err, want)
		}
	}
}

func TestOnlyUnknownTypesInInterfacesNeedTheFuncAgain(t *testing.T) {
	for held, want := range map[any]bool{"text": false, int64(1): false, Rival{}: true} {
		reply, err := load[struct{ V any }](t, Request{}, func() []struct{ V any } { return []struct{ V any }{{held}} })
		if err != nil || reply.Concrete != want {
			t.Errorf("%T: %v, %v", held, reply.Concrete, err)
		}
	}
}
