//go:build slow

package easyproto

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/serializer/protobuf"
)

// With the official library's bytes, a round trip shows that each reads the other's.
func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends:    slices.Concat(Backends, protobuf.Backends[:1]),
		Sizes:       map[string]float64{"easyproto colorgroup": 36},
		Allocs:      map[string]float64{"easyproto colorgroup encode": 1, "easyproto+reuse colorgroup encode": 0},
	})
	gentest.SameBytes(t, verdicts, "protobuf", "easyproto")
	gentest.SameBytes(t, verdicts, "protobuf", "easyproto+unsafe")
}
