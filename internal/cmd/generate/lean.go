package main

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

// lean has the back ends of modes that get no code for the workload ast. With
// its 50 node types, that code is much of the time that serbench takes to build.
var lean = strings.Fields(`
	bebop-unsafe benc-tuned easyproto-unsafe flatbuffers-struct gencode-varint gogo-direct gogo-sorted mus-tuned
	protobuf-lazy protobuf-opaque protobuf-raw protobuf-varint vtprotobuf-pool vtprotobuf-raw vtprotobuf-varint
	protobuf-mus-raw protobuf-mus-tuned protobuf-mus-unsafe protobuf-mus-varint`)

func rootsFor(backend gen.Backend, all []gen.Root) []gen.Root {
	roots := slices.Clone(all)
	for i, root := range roots {
		if root.Type.Display == "map[string]*ast.File" && slices.Contains(lean, backend.Name) {
			roots[i].Skip = "to keep its build short, serbench has code for this workload in the base row but not in this mode; try has no such limit"
		}
	}
	return roots
}
