package goavro

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[:1],
		Limits:      gentest.WrongOnBytes("goavro+defaults"),
		Sizes:       map[string]float64{"goavro colorgroup": 32},
		Allocs: map[string]float64{
			// With the map and the list kept, there remain the five strings that go into interfaces.
			"goavro+reuse colorgroup encode": 5,
			// The message, the map and the list are new.
			"goavro colorgroup encode": 10,
		},
	})
}
