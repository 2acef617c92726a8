//go:build slow

package capnp

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[:1],
		Limits:      map[string]results.Status{"capnp+defaults recursive": results.Failed}, // deeper than 64 levels
		Sizes: map[string]float64{
			"capnp colorgroup": 112, "capnp+reuse colorgroup": 112,
			"capnp+packed colorgroup": 54, "capnp+packed+reuse colorgroup": 54,
		},
		Allocs: map[string]float64{
			// Six are the name, the list and its four strings. Unmarshal adds two, and an Encoder one.
			"capnp colorgroup decode":              8,
			"capnp colorgroup encode":              1,
			"capnp colorgroup peek":                3,
			"capnp+packed colorgroup decode":       8,
			"capnp+packed+reuse colorgroup encode": 1,
			"capnp+reuse colorgroup encode":        1,
			"capnp+tuned colorgroup decode":        6,
			"capnp+unsafe colorgroup decode":       3,
		},
	})
}
