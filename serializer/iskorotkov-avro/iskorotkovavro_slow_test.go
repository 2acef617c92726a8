//go:build slow

package iskorotkovavro

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes:       map[string]float64{"iskorotkov-avro colorgroup": 32},
	})
}
