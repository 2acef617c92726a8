package capnp

import (
	"math"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits:      map[string]results.Status{"interface": results.Unsupported},
		Sizes: map[string]float64{
			"capnp colorgroup": 112, "capnp+reuse colorgroup": 112,
			"capnp+packed colorgroup": 54, "capnp+packed+reuse colorgroup": 54,
		},
	})
	for _, want := range []struct {
		row    string
		op     results.Op
		allocs float64
	}{
		// Two are the library's message and its segment.
		{"capnp", results.Decode, 8},
		{"capnp", results.Encode, 1},
		{"capnp", results.Peek, 3},
		{"capnp+packed", results.Decode, 8},
		{"capnp+packed+reuse", results.Encode, 0},
		{"capnp+reuse", results.Encode, 0},
		{"capnp+unsafe", results.Decode, 3},
	} {
		memory := verdicts[want.row]["colorgroup"].Memory[want.op]
		if got := math.Round(float64(memory.Allocs) / float64(memory.Ops)); got != want.allocs {
			t.Errorf("%s %s: %v allocations, want %v", want.row, want.op, got, want.allocs)
		}
	}
}
