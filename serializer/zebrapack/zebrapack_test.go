//go:build slow

package zebrapack

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			// It drops a map whose key it does not know.
			"zebrapack+defaults maps":          results.Wrong,
			"zebrapack+defaults numbered-maps": results.Wrong,
		},
		Sizes: map[string]float64{"zebrapack colorgroup": 35, "zebrapack+defaults colorgroup": 47},
	})
}
