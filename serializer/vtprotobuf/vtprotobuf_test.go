//go:build slow

package vtprotobuf

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    gentest.Only(Backends, "vtprotobuf", "vtprotobuf-pool"),
		Sizes:       map[string]float64{"vtprotobuf colorgroup": 36},
		Allocs: map[string]float64{
			"vtprotobuf signedblock encode":       27, // a new wire value, as a caller shared by goroutines makes
			"vtprotobuf+reuse signedblock encode": 0,
		},
	})
	gentest.SameBytes(t, verdicts, "vtprotobuf", "vtprotobuf+pool")
}
