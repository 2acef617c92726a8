//go:build slow

package ugorjicbor

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	ugorjibinc "github.com/serbench/serbench/serializer/ugorji-binc"
	ugorjijson "github.com/serbench/serbench/serializer/ugorji-json"
	ugorjimsgpack "github.com/serbench/serbench/serializer/ugorji-msgpack"
)

func TestSlowBackends(t *testing.T) {
	gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, ugorjibinc.Serializer, ugorjijson.Serializer, ugorjimsgpack.Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			"deep-pointers": results.Unsupported,
			"recursive-map": results.Unsupported,

			// Only a named type can be an extension. Any other comes back untyped, with no error.
			"declared-kinds": results.Wrong,
			"undeclared":     results.Wrong,

			// JSON has no tags to mark a type with.
			"ugorji-json+codegen declared": results.Unsupported,

			// Its JSON decodes byte arrays as zeros.
			"ugorji-json+codegen signedblock": results.Wrong,
			"ugorji-json+codegen named":       results.Wrong,
			"ugorji-json+codegen arrays":      results.Wrong,
			"ugorji-json+codegen pointers":    results.Wrong,
		},
		Sizes: map[string]float64{
			"ugorji-binc+codegen colorgroup": 47, "ugorji-cbor+codegen colorgroup": 47,
			"ugorji-json+codegen colorgroup": 65, "ugorji-msgpack+codegen colorgroup": 47,
		},
	})
}
