package serializer_test

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Plain is a type that every serializer carries.
type Plain struct {
	Text  string
	Bytes []byte
}

// Integers holds the ends of int's range.
type Integers struct{ Min, Max int }

// A row that copied a fresh result into its buffer would allocate as much as its base row.
func TestReuseSavesTheBuffer(t *testing.T) {
	w := workloadOf("large", Plain{Text: strings.Repeat("a", 8000), Bytes: []byte("b")})
	allocated := func(m results.Memory) float64 { return float64(m.Bytes) / float64(m.Ops) }
	for _, row := range rows() {
		if !has(row, "reuse") {
			continue
		}
		reusing, fresh := verify(w, row.Name), verify(w, results.Without(row.Name, results.ModeReuse))
		if _, encodes := fresh.Memory[results.Encode]; !encodes || !reusing.Reuses || fresh.Reuses {
			t.Errorf("%s (%s): reuses its buffer: %t, and without the mode: %t", row.Name, reusing.Status, reusing.Reuses, fresh.Reuses)
		}
		if saved := allocated(fresh.Memory[results.Encode]) - allocated(reusing.Memory[results.Encode]); saved < fresh.Size/2 {
			t.Errorf("%s saves %.0f bytes on a message of %.0f", row.Name, saved, fresh.Size)
		}
	}
}

func TestUnsafeRowsAndNoOthersAlias(t *testing.T) {
	both := workloadOf("both", Plain{Text: "some text", Bytes: []byte("some bytes")})
	bytesOnly := workloadOf("bytes", Plain{Bytes: []byte("some bytes")})
	for _, row := range rows() {
		if got := verify(both, row.Name); !got.Status.Timed() || got.Aliases != has(row, "unsafe") {
			t.Errorf("%s: %s (%s), points into its input: %t", row.Name, got.Status, got.Note, got.Aliases)
		}
		if has(row, "unsafe") {
			if got := verify(bytesOnly, row.Name); got.Aliases == has(row, "unsafestr") {
				t.Errorf("%s has the features %v, but its bytes point into its input: %t", row.Name, row.Features, got.Aliases)
			}
		}
	}
}

func TestIntFeatureMeansTheWholeRange(t *testing.T) {
	w := workloadOf("int", Integers{math.MinInt, math.MaxInt})
	for _, row := range rows() {
		if got := verify(w, row.Name); got.Status.Timed() != has(row, "int") {
			t.Errorf("%s has the features %v, but is %s (%s)", row.Name, row.Features, got.Status, got.Note)
		}
	}
}

// A kept decoder must not carry one message's error or position into the next.
func TestDecodersRecoverFromABadMessage(t *testing.T) {
	want := workload.ColorGroup{Id: 1, Name: "Reds", Colors: []string{"Crimson", "Red"}}
	for _, s := range reflecting() {
		for _, v := range s.Variants {
			name := results.RowName(s.Name, v.Modes...)
			c, err := v.New(reflect.TypeOf(want))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			message, err := c.Encode(nil, &want)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			func() {
				defer func() { _ = recover() }() // some libraries have no other way to fail
				_ = c.Decode(slices.Clip(bytes.Clone(message[:7])), new(workload.ColorGroup))
			}()
			var got workload.ColorGroup
			if err := c.Decode(message, &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, %v", name, got, err)
			}
		}
	}
}
