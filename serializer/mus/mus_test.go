package mus

import (
	"bytes"
	"testing"

	musord "github.com/mus-format/mus-go/ord"
	musvarint "github.com/mus-format/mus-go/varint"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

var limits = map[string]results.Status{
	"zero-time":              results.Wrong, // Unix nanoseconds do not reach back to the year 1
	"mus+defaults zero-time": results.Lossy,
}

func TestBaseAndTuned(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    []gen.Backend{Backends[0], Backends[5]},
		Limits:      limits,
		Sizes:       map[string]float64{"mus colorgroup": 31},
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
	gentest.SameBytes(t, verdicts, "mus", "mus+tuned")
}
