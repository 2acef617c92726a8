//go:build slow

package hambaavro

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
)

func TestSlowMicros(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends[1:],
	})
}
