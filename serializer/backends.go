package serializer

import "github.com/serbench/serbench/internal/gen"

// Backends returns the code generators of the serializers that need one.
func Backends() []gen.Backend {
	return []gen.Backend{}
}
