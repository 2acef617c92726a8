package msgp

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			// Without binkeys, it drops a map whose key is not a plain string.
			"msgp+defaults maps":          results.Wrong,
			"msgp+defaults numbered-maps": results.Wrong,
		},
		Sizes: map[string]float64{"msgp colorgroup": 47, "msgp+array colorgroup": 32, "msgp+defaults colorgroup": 47},
	})
	// Its zero value has nil slices.
	if got := verdicts["msgp"]["named"]; got.Status != results.OK {
		t.Errorf("named: %s (%s)", got.Status, got.Note)
	}
}
