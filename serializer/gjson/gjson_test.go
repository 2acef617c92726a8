package gjson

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
		// encoding/json knows nothing of MarshalBinary, and writes an empty object.
		Limits: map[string]results.Status{"sealed": results.Wrong},
		Sizes:  map[string]float64{"gjson colorgroup": 65},
	})
	for _, want := range []struct {
		row    string
		op     results.Op
		allocs float64
	}{
		// The list grows three times, and the base row copies its input.
		{"gjson", results.Decode, 4},
		{"gjson", results.Peek, 1},
		{"gjson+unsafe", results.Decode, 3},
		{"gjson+unsafe", results.Peek, 0},
	} {
		memory := verdicts[want.row]["colorgroup"].Memory[want.op]
		if got := math.Round(float64(memory.Allocs) / float64(memory.Ops)); got != want.allocs {
			t.Errorf("%s %s: %v allocations, want %v", want.row, want.op, got, want.allocs)
		}
	}
}
