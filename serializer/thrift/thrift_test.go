//go:build slow

package thrift

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[:1],
		Sizes:       map[string]float64{"thrift colorgroup": 63, "thrift+compact colorgroup": 35},
	})
	// This workload has nil lists, maps and bytes in its zero value.
	if got := verdicts["thrift"]["maps"]; got.Status != results.OK {
		t.Errorf("maps are %s: %s", got.Status, got.Note)
	}
}
