package skyencoder

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestTimestamps(t *testing.T) { check(t, Backends[1], map[string]results.Status{}) }

func check(t *testing.T, backend gen.Backend, limits map[string]results.Status) {
	t.Helper()
	for _, name := range []string{"recursive", "recursive-map", "interface", "empties"} {
		limits[name] = results.Unsupported
	}
	row := backend.Variants()[0]
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    []gen.Backend{backend},
		Limits:      limits,
		Sizes:       map[string]float64{row + " colorgroup": 52, row + " signedblock": 1546},
	})
}
