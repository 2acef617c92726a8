package vtprotobuf

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// pooling returns the plug-in that gives a pool to each message of the packages that match a pattern.
func pooling(packages string) protoc.Plugin {
	return protoc.Plugin{Tool: tool, Parameter: "features=marshal+unmarshal+size+pool,pool=" + packages + ".*"}
}

// poolBackend is apart from the base one, since the feature changes UnmarshalVT:
// every nested message then comes from a pool, whether or not anyone returns it.
//
// Encode takes no message from the pool. That message would point into the
// caller's value, which the next decode would then overwrite.
func poolBackend() gen.Backend {
	dialect := protoc.Dialect
	dialect.Pooled = true
	dialect.TypeWords.Derived = []string{"%sFromVTPool"}
	dialect.FieldWords.Reserved = append(slices.Clone(dialect.FieldWords.Reserved), "ResetVT", "ReturnToVTPool")
	return gen.Backend{
		Name:    "vtprotobuf-pool",
		Dialect: dialect,
		Generate: func(job *gen.Job) error {
			return protoc.Generator(nil, protoc.Go, pooling(job.WirePath()))(job)
		},
		Adapters: []gen.Adapter{{
			Variant: "vtprotobuf+pool",
			Encode:  encode,
			Borrow:  "m := {{.Message}}FromVTPool()\ndefer m.ReturnToVTPool()",
			Decode:  `err := m.UnmarshalVT(data)`,
		}},
	}
}
