//go:build slow

package twmbavro

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[:1],
		Sizes:       map[string]float64{"twmb-avro colorgroup": 32},
	})
}
