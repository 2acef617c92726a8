package mus

import (
	"bytes"
	"testing"

	musord "github.com/mus-format/mus-go/ord"
	musvarint "github.com/mus-format/mus-go/varint"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/manual/manualtest"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
		Limits: map[string]results.Status{
			"zero-time":              results.Wrong, // Unix nanoseconds do not reach back to the year 1
			"mus+defaults zero-time": results.Lossy,
		},
		Sizes: map[string]float64{
			"mus colorgroup": 31, "mus+varint colorgroup": 31, "mus+raw colorgroup": 34,
			"mus+raw data": 58, "mus+unsafe data": 58, "mus+notunsafe data": 58,
		},
		// The library's serializer of an array allocates a slice to read it into.
		Allocs: map[string]float64{"mus signedblock decode": 44, "mus+tuned signedblock decode": 10},
	})

	want := make([]byte, 31)
	n := musvarint.Int32.Marshal(1, want)
	n += musord.String.Marshal("Reds", want[n:])
	musord.NewSliceSer[string](musord.String).Marshal([]string{"Crimson", "Red", "Ruby", "Maroon"}, want[n:])
	if got := verdicts["mus"]["colorgroup"].First; !bytes.Equal(got, want) {
		t.Errorf("colorgroup is %x, but the library's own serializers write %x", got, want)
	}
	manualtest.SameBytes(t, verdicts, "mus+tuned", "mus")
}
