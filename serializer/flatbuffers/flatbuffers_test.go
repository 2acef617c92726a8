package flatbuffers

import (
	"math"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/gen"
	"github.com/serbench/serbench/internal/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits:      map[string]results.Status{"interface": results.Unsupported},
		Sizes:       map[string]float64{"flatbuffers colorgroup": 108, "flatbuffers+native colorgroup": 108},
	})
	for _, want := range []struct {
		row    string
		op     results.Op
		allocs float64
	}{
		// Six are the name, the list and its four strings.
		{"flatbuffers", results.Decode, 6},
		{"flatbuffers", results.Encode, 1},
		{"flatbuffers", results.Peek, 1},
		{"flatbuffers+reuse", results.Encode, 0},
		{"flatbuffers+unsafe", results.Decode, 1},
		{"flatbuffers+unsafe", results.Peek, 0},
	} {
		memory := verdicts[want.row]["colorgroup"].Memory[want.op]
		if got := math.Round(float64(memory.Allocs) / float64(memory.Ops)); got != want.allocs {
			t.Errorf("%s %s: %v allocations, want %v", want.row, want.op, got, want.allocs)
		}
	}
}

func TestTableIsNotNamedAsAFunction(t *testing.T) {
	cart, clash := &gen.Record{Name: "Cart", Fields: []*gen.Field{{Name: "Item"}}}, &gen.Record{Name: "CartAddItem"}
	avoidFunctionNames([]*gen.Record{clash, cart})
	if cart.Name != "Cart" || clash.Name != "CartAddItem_" {
		t.Errorf("the tables are %s and %s", cart.Name, clash.Name)
	}
}
