package ffjson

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
			"numbered-maps":    results.Unsupported,
			"sealed":           results.Wrong, // like encoding/json, it knows nothing of MarshalBinary
			"pointers":         results.Unsupported,
			"nil-elements":     results.Unsupported,
			"embedded-pointer": results.Unsupported,
			"deep-pointers":    results.Unsupported,
			"recursive-map":    results.Unsupported,
		},
		Sizes: map[string]float64{"ffjson colorgroup": 65},
	})
	gentest.SameAsStandardJSON(t, verdicts["ffjson"], "hidden-root") // it needs a struct around this
}
