package protobufmus

import (
	"bytes"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/protobuf"
)

func TestBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends:    []gen.Backend{Backends[0], protobuf.Backends[0]},
		Limits:      map[string]results.Status{"interface": results.Unsupported},
		Sizes:       map[string]float64{"protobuf-mus colorgroup": 36, "protobuf-mus+native colorgroup": 36},
	})

	// The pairs of a map come in any order, so there only the same bytes are required, sorted.
	unordered := []string{"maps", "numbered-maps", "recursive-map"}
	for _, row := range []string{"protobuf-mus", "protobuf-mus+native"} {
		for name, official := range verdicts["protobuf"] {
			got, want := verdicts[row][name].First, official.First
			if slices.Contains(unordered, name) {
				slices.Sort(got)
				slices.Sort(want)
			}
			if !bytes.Equal(got, want) {
				t.Errorf("%s on %s: got %.100x, but protobuf writes %.100x", row, name, got, want)
			}
			if size := verdicts[row][name].Size; size != official.Size {
				t.Errorf("%s on %s: %v bytes on average, but protobuf writes %v", row, name, size, official.Size)
			}
		}
	}
}
