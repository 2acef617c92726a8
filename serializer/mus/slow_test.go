//go:build slow

package mus

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowEveryVariant(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits:      limits,
		Sizes: map[string]float64{
			"mus+varint colorgroup": 31, "mus+raw colorgroup": 34,
			"mus+raw data": 58, "mus+unsafe data": 58, "mus+notunsafe data": 58,
		},
	})
}
