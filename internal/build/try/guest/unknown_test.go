package guest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func records(texts ...string) (all []Record) {
	for i, text := range texts {
		all = append(all, Record{Name: results.Phrasef("line %d", i+1), Data: []byte(text)})
	}
	return all
}

func hasAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in: %s", want, text)
		}
	}
}

func TestUnknownKeysAreNamedAtOnce(t *testing.T) {
	request := Request{Records: records(`{"ann":1,"Lines":[{"Size":1},{"Size":2}]}`, `{"ann":2}`, `{"Custom":{"unread":{"within":0}}}`)}
	const list = `in line 1: "ann", "Size" at Lines[0].Size; in line 3: "unread" at Custom.unread`
	_, err := load[record](t, request, nil)
	hasAll(t, fmt.Sprint(err), "3 keys: "+list+";", "--lenient")

	request.Lenient = true
	reply, err := load[record](t, request, nil)
	if err != nil || len(reply.Warnings) != 1 || strings.Contains(reply.Warnings[0], "ann") {
		t.Fatalf("the shared warnings are %q, and the error %v", reply.Warnings, err)
	}
	hasAll(t, reply.Private[reply.Warnings[0]], list)

	request.Records = records(`{"ann":1,"Pair":[1,2,3]}`)
	_, err = load[record](t, request, nil)
	hasAll(t, fmt.Sprint(err), "Pair has 3 elements")
}

type (
	// kept holds its input as Kubernetes' FieldsV1 does.
	kept struct {
		Raw []byte `json:"-"`
	}
	keySet    []string
	forgiving struct{ On bool }
	computed  struct{ Cents int }

	unusual struct {
		Kept      *kept
		Set       keySet
		Forgiving forgiving
		Computed  []computed
	}
)

func (k kept) MarshalJSON() ([]byte, error) { return k.Raw, nil }

func (k *kept) UnmarshalJSON(data []byte) error {
	k.Raw = slices.Clone(data)
	return nil
}

func (s *keySet) UnmarshalJSON(data []byte) error {
	var members map[string]any
	err := json.Unmarshal(data, &members)
	*s = slices.Sorted(maps.Keys(members))
	return err
}

func (f *forgiving) UnmarshalJSON(data []byte) error {
	var members map[string]any
	err := json.Unmarshal(data, &members)
	f.On, _ = members["enabled"].(bool)
	return err
}

func (c computed) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"Cents": c.Cents, "free": c.Cents == 0})
}

func TestAKeyThatIsKeptInAnyWayIsNotDropped(t *testing.T) {
	for text, dropped := range map[string]bool{
		`{"Kept":{"f:status":{"f:phase":{}}}}`:                 false,
		`{"Set":{"a":{},"b":{}}}`:                              false,
		`{"Forgiving":{"enabled":false}}`:                      false,
		`{"Computed":[{"Cents":1},{"Cents":0,"free":true}]}`:   false,
		`{"Computed":[{"Cents":0},{"Cents":5,"free":true}]}`:   true,
		`{"Forgiving":{"enabled":false,"misspelled":"false"}}`: true,
	} {
		if _, err := load[unusual](t, Request{Records: records(text)}, nil); (err != nil) != dropped {
			t.Errorf("%s: %v", text, err)
		}
	}
}
