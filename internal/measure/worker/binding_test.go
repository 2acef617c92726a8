package worker

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

func TestSchemasWithOneNativeTypeKeepTheirOwnInputs(t *testing.T) {
	scaling := func(variant string, factor int) codec.Generated {
		native := &codec.Native{
			New:  func() any { return new(int) },
			From: func(m, v any) error { *m.(*int) = factor * *v.(*int); return nil },
		}
		return codec.Generated{Variant: variant, Type: reflect.TypeFor[int](), New: func() codec.Codec { return codec.Codec{Native: native} }}
	}
	suite := Suite{
		Workloads: []workload.Workload{workload.Of(workload.Workload{Name: "w"}, func(*rand.Rand) []int { return []int{7} })},
		Generated: []codec.Generated{scaling("a", 1000), scaling("a+micros", 1)},
	}
	s, err := suite.subject("w", results.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	for row, want := range map[string]int{"a+native": 7000, "a+micros+native": 7} {
		b, err := s.bind(row)
		if err != nil {
			t.Fatal(err)
		}
		if got := *b.inputs[0].(*int); got != want {
			t.Errorf("%s is given %d, want %d", row, got, want)
		}
	}
}
