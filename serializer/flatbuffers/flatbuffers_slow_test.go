//go:build slow

package flatbuffers

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowStructs(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[1:],
		Limits:      map[string]results.Status{"zero-time": results.Wrong}, // it lies outside an int64 of nanoseconds
	})
}
