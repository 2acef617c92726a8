package gogo

import (
	"bytes"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/protobuf"
)

// unordered are the workloads with a map of several entries, which go in any order.
var unordered = []string{"maps", "numbered-maps", "recursive-map"}

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends:    slices.Concat(Backends, protobuf.Backends[:1]),
		Limits: map[string]results.Status{
			"interface":                results.Unsupported,
			"gogo+direct nil-elements": results.Failed, // with no copy step, the generated code meets the nil
		},
		Sizes: map[string]float64{"gogo colorgroup": 36, "gogo+direct colorgroup": 36},
	})

	for _, row := range []string{"gogo", "gogo+direct"} {
		for name, got := range verdicts[row] {
			want := verdicts["protobuf"][name]
			if got.Status.Timed() && (got.Size != want.Size || !slices.Contains(unordered, name) && !bytes.Equal(got.First, want.First)) {
				t.Errorf("%s on %s: %v bytes, first %.80x; protobuf has %v, %.80x", row, name, got.Size, got.First, want.Size, want.First)
			}
		}
	}

	for _, name := range []string{"colorgroup", "meminfo", "message-16", "redditaccount", "signedblock"} {
		if memory := verdicts["gogo+direct+reuse"][name].Memory[results.Encode]; memory.Ops == 0 || memory.Allocs != 0 {
			t.Errorf("gogo+direct+reuse on %s: %+v, want no allocation", name, memory)
		}
	}
}
