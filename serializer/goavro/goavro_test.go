package goavro

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes:       map[string]float64{"goavro colorgroup": 32},
		// With the maps and lists kept, there remain the message and the five strings that go into interfaces.
		Allocs: map[string]float64{"goavro colorgroup encode": 6},
	})
}
