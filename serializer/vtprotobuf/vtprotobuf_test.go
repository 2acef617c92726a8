package vtprotobuf

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Sizes:       map[string]float64{"vtprotobuf colorgroup": 36, "vtprotobuf+varint colorgroup": 36, "vtprotobuf+raw colorgroup": 39},
	})
}
