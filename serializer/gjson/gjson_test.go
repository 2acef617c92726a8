package gjson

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
		// encoding/json knows nothing of MarshalBinary, and writes an empty object.
		Limits: map[string]results.Status{"sealed": results.Wrong},
		Sizes:  map[string]float64{"gjson colorgroup": 65},
		Allocs: map[string]float64{
			// The list grows three times, and the base row copies its input.
			"gjson colorgroup decode":          4,
			"gjson colorgroup peek":            1,
			"gjson+defaults colorgroup decode": 4,
			"gjson+unsafe colorgroup decode":   3,
			"gjson+unsafe colorgroup peek":     0,
		},
	})
}
