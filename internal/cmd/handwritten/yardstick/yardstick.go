// Package yardstick is the yardstick for the generated codecs: the base row
// of five libraries on two workloads, each written for its one type.
//
// A yardstick has the generated row's schema and calls the same output of the
// library's generator. It may keep the library's encoders, but no wire value.
// It may not do the library's work in another way: the library decodes into a
// zero message, and each string and list of the result is an allocation of its own.
package yardstick

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
	capnpgen "github.com/serbench/serbench/generated/capnp"
	colfergen "github.com/serbench/serbench/generated/colfer"
	flatbuffersgen "github.com/serbench/serbench/generated/flatbuffers"
	musgen "github.com/serbench/serbench/generated/mus"
	protobufgen "github.com/serbench/serbench/generated/protobuf"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Workloads names the workloads that have yardsticks.
var Workloads = []string{"colorgroup", "signedblock"}

var libraries = []struct {
	name                    string
	generated               []codec.Generated
	colorGroup, signedBlock func() codec.Codec
}{
	{"protobuf", protobufgen.Codecs, protobufColorGroup, protobufSignedBlock},
	{"flatbuffers", flatbuffersgen.Codecs, flatColorGroup, flatSignedBlock},
	{"capnp", capnpgen.Codecs, capnpColorGroup, capnpSignedBlock},
	{"colfer", colfergen.Codecs, colferColorGroup, colferSignedBlock},
	{"mus", musgen.Codecs, musColorGroup, musSignedBlock},
}

// Libraries returns the names of the generated rows that have yardsticks.
func Libraries() []string {
	var names []string
	for _, library := range libraries {
		names = append(names, library.name)
	}
	return names
}

// Row returns the name of a library's yardstick.
func Row(library string) string { return results.RowName(library, "handwritten") }

// Suite holds the yardsticks and the generated rows that they measure.
func Suite() worker.Suite {
	suite := worker.Suite{Workloads: workload.All()}
	for _, library := range libraries {
		suite.Generated = slices.Concat(suite.Generated, library.generated, []codec.Generated{
			{Variant: Row(library.name), Type: reflect.TypeFor[workload.ColorGroup](), New: library.colorGroup},
			{Variant: Row(library.name), Type: reflect.TypeFor[workload.SignedBlock](), New: library.signedBlock},
		})
	}
	return suite
}
