//go:build slow

package protobufmus

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/serializer/protobuf"
)

func TestSlowBytesAreProtobufs(t *testing.T) {
	sameAsOfficial(t, map[string]string{"protobuf-mus": "protobuf", "protobuf-mus+native": "protobuf"})
}

// sameAsOfficial holds each row to the bytes of a row of the official library.
func sameAsOfficial(t *testing.T, officialOf map[string]string) {
	t.Helper()
	var rows []string
	for row, official := range officialOf {
		rows = append(rows, row, official)
	}
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer, protobuf.Serializer},
		Backends: slices.DeleteFunc(slices.Concat(Backends, protobuf.Backends), func(b gen.Backend) bool {
			return !slices.Contains(rows, b.Variants()[0])
		}),
	})
	for row, official := range officialOf {
		gentest.SameBytes(t, verdicts, official, row)
	}
}
