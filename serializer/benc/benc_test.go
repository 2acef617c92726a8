package benc

import (
	"bytes"
	"testing"

	bstd "github.com/deneonet/benc/std"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			"benc zero-time":        results.Wrong, // Unix nanoseconds do not reach back to the year 1
			"benc+unsafe zero-time": results.Wrong,
		},
		// Data took 60 bytes in version 1.0.9, whose strings had a prefix of 3 bytes and not 1.
		Sizes: map[string]float64{"benc colorgroup": 38, "benc data": 58, "benc+unsafe data": 58},
	})

	want := make([]byte, 38)
	n := bstd.MarshalInt32(0, want, 1)
	n = bstd.MarshalString(n, want, "Reds")
	bstd.MarshalSlice(n, want, []string{"Crimson", "Red", "Ruby", "Maroon"}, bstd.MarshalString)
	if got := verdicts["benc"]["colorgroup"].First; !bytes.Equal(got, want) {
		t.Errorf("colorgroup is %x, but the library's own functions write %x", got, want)
	}
	gentest.SameBytes(t, verdicts, "benc+tuned", "benc")
}
