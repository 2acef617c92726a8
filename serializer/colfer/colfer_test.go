package colfer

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
			"interface":                 results.Unsupported,
			"colfer+defaults long-list": results.Failed,
		},
		Sizes: map[string]float64{"colfer colorgroup": 35, "colfer signedblock": 1535},
	})
}
