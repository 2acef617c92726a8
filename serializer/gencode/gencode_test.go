//go:build slow

package gencode

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes: map[string]float64{
			"gencode colorgroup": 34, "gencode+varint colorgroup": 31,
			"gencode signedblock": 1516, "gencode+varint signedblock": 1421,
		},
	})
}
