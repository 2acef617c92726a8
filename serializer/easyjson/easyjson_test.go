//go:build slow

package easyjson

import (
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			"embedded-pointer": results.Failed, // its encoder follows the nil pointer of the zero value
			"sealed":           results.Wrong,  // like encoding/json, it knows nothing of MarshalBinary
		},
		Sizes: map[string]float64{"easyjson colorgroup": 65},
	})
	gentest.SameAsStandardJSON(t, verdicts["easyjson"],
		"signedblock", "named", "arrays", "pointers", // byte arrays are base64
		"string-root", "hidden-root") // it needs a struct around these
}
