//go:build slow

package protobuf

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowModes(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    gentest.Only(Backends, "protobuf-raw", "protobuf-varint", "protobuf-opaque"),
		Sizes:       map[string]float64{"protobuf+opaque colorgroup": 36, "protobuf+varint colorgroup": 36, "protobuf+raw colorgroup": 39},
	})
}
