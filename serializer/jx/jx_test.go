package jx

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes:       map[string]float64{"jx colorgroup": 65},
		Allocs:      map[string]float64{"jx data encode": 1, "jx+reuse data encode": 0},
	})
	gentest.SameAsStandardJSON(t, verdicts["jx"], "sealed") // encoding/json drops it
}
