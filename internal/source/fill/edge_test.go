package fill

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

type event struct {
	At    time.Time
	Hash  uint64
	Small int8
	Count *int
	Tags  []string
	Parts map[string]struct{ Sizes []int }
	ByID  map[uint64]bool
}

func TestMadeUpValuesHoldTheEdges(t *testing.T) {
	values, _ := filled[event](t, 1)
	for name, is := range map[string]func(*event) bool{
		"the zero time":      func(e *event) bool { return e.At.IsZero() && e.Hash != 0 },
		"a zone offset":      func(e *event) bool { return e.At.Location() != time.UTC },
		"the top bit":        func(e *event) bool { return e.Hash == math.MaxUint64 },
		"the least int8":     func(e *event) bool { return e.Small == math.MinInt8 },
		"a pointer to zero":  func(e *event) bool { return e.Count != nil && *e.Count == 0 && e.Hash != 0 },
		"empty beside zero":  func(e *event) bool { return e.Tags != nil && len(e.Tags) == 0 && e.Hash == 0 },
		"the all-zero value": func(e *event) bool { return reflect.ValueOf(*e).IsZero() },
		"a key's top bit":    func(e *event) bool { return e.ByID[math.MaxUint64] },
		"an empty key": func(e *event) bool {
			_, has := e.Parts[""]
			return has
		},
		"an inner empty list": func(e *event) bool {
			for _, part := range e.Parts {
				return part.Sizes != nil && len(part.Sizes) == 0
			}
			return false
		},
	} {
		if !slices.ContainsFunc(values, is) {
			t.Errorf("no value has %s", name)
		}
	}
}

// A span's only method refuses an end that is negative.
type span struct{ Start, End int }

func (s *span) UnmarshalJSON(data []byte) error {
	type plain span
	if err := json.Unmarshal(data, (*plain)(s)); err != nil || s.End < 0 {
		return errors.New("bad span")
	}
	return nil
}

func edgesOf(rt reflect.Type) []Edge {
	model := schema.Dynamic(rt)
	return Edges(model, Plain(model, rt, 1), 1)
}

func TestEdgesThatATypeRefusesAreDropped(t *testing.T) {
	found := map[string]bool{}
	for _, e := range edgesOf(reflect.TypeFor[struct {
		Span   span
		Colour colour
		Number json.Number
		Raw    json.RawMessage
	}]()) {
		for _, spot := range e.Spots {
			found[spot.Edge+" in "+spot.Path] = true
		}
	}
	for spot, want := range map[string]bool{
		"the most negative integer in Span.Start": true, "the most negative integer in Span.End": false,
		"a zero in Colour": true, "the largest integer in Colour": false,
		"a zero in Number": false, "nil in Raw": false, empty + " in Raw": false,
	} {
		if found[spot] != want {
			t.Errorf("%s: %t, want %t", spot, found[spot], want)
		}
	}
}

func TestAWideTypeHasNoMoreEdges(t *testing.T) {
	count := func(width int) int {
		var fields []reflect.StructField
		for i := range width {
			fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: reflect.TypeFor[[]int]()})
		}
		edges := edgesOf(reflect.StructOf(fields))
		if len(edges[0].Spots) != width {
			t.Errorf("the first edge reaches %d of %d fields", len(edges[0].Spots), width)
		}
		return len(edges)
	}
	if narrow, wide := count(20), count(1200); wide != narrow {
		t.Errorf("%d edges for 20 fields, and %d for 1200", narrow, wide)
	}
}

func TestEdgesReachIntoInterfacesAndLeaveTheirBase(t *testing.T) {
	type holder struct{ Held any }
	base := &holder{map[string]any{"secret": time.Unix(1e9, 0).UTC()}}
	first := Edges(schema.Dynamic(reflect.TypeFor[holder]()), base, 1)[0]
	want := Spot{Path: "Held.(map[string]interface {})[].(time.Time)", Type: "time.Time", Edge: zeroTime}
	at := func(v any) time.Time { return v.(*holder).Held.(map[string]any)["secret"].(time.Time) }
	if first.Spots[0] != want || !at(first.Value()).IsZero() || at(base).IsZero() {
		t.Errorf("%+v gives %v from %v", first.Spots, first.Value(), base)
	}
}
