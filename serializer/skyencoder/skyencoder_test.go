package skyencoder

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	limits := map[string]results.Status{"data": results.Wrong} // it writes nothing for a time
	for _, name := range []string{
		"words", "foreign", "foreign-root", // int
		"maps", "numbered-maps", "recursive-map", "map-root",
		"pointers", "nil-elements", "embedded-pointer", "recursive", "optional-times", "optional-hidden",
		"times", "zero-time", // a slice of times
		"interface", "deep-pointers", "empties",
	} {
		limits[name] = results.Unsupported
	}
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits:      limits,
		Sizes:       map[string]float64{"skyencoder colorgroup": 52, "skyencoder signedblock": 1546},
	})
}
