package serializer

import (
	"slices"

	"github.com/serbench/serbench/internal/gen"
	"github.com/serbench/serbench/serializer/protobuf"
	"github.com/serbench/serbench/serializer/vtprotobuf"
)

// Backends returns the code generators of the serializers that need one.
func Backends() []gen.Backend {
	return slices.Concat(
		protobuf.Backends,
		vtprotobuf.Backends,
	)
}
