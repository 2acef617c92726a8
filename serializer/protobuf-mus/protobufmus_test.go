package protobufmus

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/serializer/internal/manual/manualtest"
	"github.com/serbench/serbench/serializer/protobuf"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends:    slices.Concat(Backends, protobuf.Backends[:3]),
		Sizes:       map[string]float64{"protobuf-mus colorgroup": 36, "protobuf-mus+native colorgroup": 36},
	})
	for row, official := range map[string]string{
		"protobuf-mus": "protobuf", "protobuf-mus+native": "protobuf", "protobuf-mus+unsafe": "protobuf", "protobuf-mus+tuned": "protobuf",
		"protobuf-mus+raw": "protobuf+raw", "protobuf-mus+varint": "protobuf+varint",
	} {
		manualtest.SameBytes(t, verdicts, row, official)
	}
}
