package bebop

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			"times": results.Wrong, // it writes the zero time as 0, and so reads the first instant of 1970 as that
		},
		Sizes: map[string]float64{"bebop colorgroup": 52, "bebop data": 61, "bebop+unsafe data": 61},
	})
}
