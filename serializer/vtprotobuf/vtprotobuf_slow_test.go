//go:build slow

package vtprotobuf

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowModes(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    gentest.Only(Backends, "vtprotobuf-raw", "vtprotobuf-varint"),
		Sizes:       map[string]float64{"vtprotobuf+varint colorgroup": 36, "vtprotobuf+raw colorgroup": 39},
	})
}
