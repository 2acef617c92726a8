package flatbuffers

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[:1],
		Limits:      gentest.WrongOnBytes("flatbuffers+defaults"),
		Sizes:       map[string]float64{"flatbuffers colorgroup": 108, "flatbuffers+native colorgroup": 108},
		Allocs: map[string]float64{
			// Six are the name, the list and its four strings.
			"flatbuffers colorgroup decode":        6,
			"flatbuffers colorgroup encode":        1,
			"flatbuffers colorgroup peek":          1,
			"flatbuffers+reuse colorgroup encode":  0,
			"flatbuffers+unsafe colorgroup decode": 1,
			"flatbuffers+unsafe colorgroup peek":   0,
		},
	})
	// This workload has both empty lists and nil ones.
	if got := verdicts["flatbuffers"]["lists"]; got.Status != results.OK {
		t.Errorf("lists are %s: %s", got.Status, got.Note)
	}
}

func TestTableIsNotNamedAsAFunction(t *testing.T) {
	cart, clash := &gen.Record{Name: "Cart", Fields: []*gen.Field{{Name: "Item"}}}, &gen.Record{Name: "CartAddItem"}
	avoidFunctionNames([]*gen.Record{clash, cart})
	if cart.Name != "Cart" || clash.Name != "CartAddItem_" {
		t.Errorf("the tables are %s and %s", cart.Name, clash.Name)
	}
}
