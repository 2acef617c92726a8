//go:build slow

package gogo

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowSorted(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    gentest.Only(Backends, "gogo-sorted"),
		Sizes:       map[string]float64{"gogo+sorted colorgroup": 36},
	})
}
