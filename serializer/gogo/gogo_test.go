//go:build slow

package gogo

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/protobuf"
)

func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends:    gentest.Only(slices.Concat(Backends, protobuf.Backends), "gogo", "gogo-direct", "protobuf"),
		Limits: map[string]results.Status{
			"gogo+direct nil-elements": results.Failed, // with no copy step, the generated code meets the nil
		},
		Sizes: map[string]float64{"gogo colorgroup": 36, "gogo+direct colorgroup": 36},
	})

	gentest.SameBytes(t, verdicts, "protobuf", "gogo", "gogo+direct")

	for _, name := range []string{"colorgroup", "meminfo", "message-16", "redditaccount", "signedblock"} {
		if memory := verdicts["gogo+direct+reuse"][name].Memory[results.Encode]; memory.Ops == 0 || memory.Allocs != 0 {
			t.Errorf("gogo+direct+reuse on %s: %+v, want no allocation", name, memory)
		}
	}
}
