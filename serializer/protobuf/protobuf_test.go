package protobuf

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/protojson"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protojson.Serializer},
		Backends:    gentest.Only(Backends, "protobuf", "protobuf-lazy"),
		Sizes:       map[string]float64{"protobuf colorgroup": 36},
	})
	gentest.SameBytes(t, verdicts, "protobuf+sorted", "protobuf+lazy")

	for _, name := range []string{"signedblock", "nested", "pointers"} {
		if verdicts["protobuf+lazy"][name].Memory[results.Peek].Ops == 0 {
			t.Errorf("protobuf+lazy has no peek on %s", name)
		}
	}
	allocs := func(op results.Op) float64 {
		memory := verdicts["protobuf+lazy"]["signedblock"].Memory[op]
		return float64(memory.Allocs) / float64(memory.Ops)
	}
	if peek, decode := allocs(results.Peek), allocs(results.Decode); 4*peek > decode {
		t.Errorf("a peek at a block's header allocates %v times and a decode %v, so the body is not put off", peek, decode)
	}

	const want = `{"id":1,"name":"Reds","colors":["Crimson","Red","Ruby","Maroon"]}`
	for _, row := range []string{"protojson", "protojson+defaults"} {
		if got := slices.DeleteFunc(verdicts[row]["colorgroup"].First, func(b byte) bool { return b == ' ' }); string(got) != want {
			t.Errorf("%s wrote %s, want %s", row, got, want)
		}
	}
}
