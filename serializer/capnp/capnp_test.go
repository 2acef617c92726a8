package capnp

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes: map[string]float64{
			"capnp colorgroup": 112, "capnp+reuse colorgroup": 112,
			"capnp+packed colorgroup": 54, "capnp+packed+reuse colorgroup": 54,
		},
		Allocs: map[string]float64{
			// Six are the name, the list and its four strings.
			"capnp colorgroup decode":              6,
			"capnp colorgroup encode":              1,
			"capnp colorgroup peek":                1,
			"capnp+packed colorgroup decode":       6,
			"capnp+packed+reuse colorgroup encode": 0,
			"capnp+reuse colorgroup encode":        0,
			"capnp+unsafe colorgroup decode":       1,
		},
	})
}
