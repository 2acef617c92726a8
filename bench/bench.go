// Package bench measures and tests a serializer from its author's own module.
//
// Describe the serializer with [Funcs], with [FuncsOf], or in full with package
// codec. Put it in a [Suite], beside any that you import from
// github.com/serbench/serbench/serializer/NAME. Then [Suite.Benchmark] runs it
// under go test -bench, [Suite.Test] tests that it conforms, and package
// bench/command gives it serbench's whole command line.
//
// This package links no serializer library.
package bench

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/cli/author"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/gobench"
	"github.com/serbench/serbench/workload"
)

// A Suite is some serializers, and the data to run them on.
type Suite struct {
	Serializers []codec.Serializer

	// Generated holds the code of those serializers that have a generator. For
	// the built-in workloads, it is Codecs in github.com/serbench/serbench/generated/NAME.
	Generated []codec.Generated

	// Workloads are yours, from [Values], or some of [workload.All]. Nil stands for built-in ones.
	Workloads []workload.Workload
}

// Benchmark runs the sub-benchmarks ROW/WORKLOAD/OP, with the encoded length
// as the metric B/size. A cell that does not verify is not timed, and a line
// says why. The built-in workloads are colorgroup, data and signedblock.
//
// Cells run one after another in this process, so nothing contains a crash or
// cancels the machine's drift. Package bench/command does both.
func (s Suite) Benchmark(b *testing.B) {
	b.Helper()
	suite, names, err := author.Suite(s.Serializers, s.Generated, s.Workloads, catalog.DefaultWorkloads()...)
	if err != nil {
		b.Fatal(err)
	}
	gobench.Run(b, suite, catalog.Rows(s.Serializers), names)
}

// Funcs describes a serializer that takes any type, as encoding/json does.
// Both functions are given a pointer. Set the result's other fields as you like.
func Funcs(name string, marshal func(v any) ([]byte, error), unmarshal func(data []byte, v any) error) codec.Serializer {
	return serializer(name, func(reflect.Type) (codec.Codec, error) {
		return codec.Codec{Encode: func(_ []byte, v any) ([]byte, error) { return marshal(v) }, Decode: unmarshal}, nil
	})
}

// FuncsOf describes a serializer for the type T alone. On any other it is unsupported.
func FuncsOf[T any](name string, marshal func(v *T) ([]byte, error), unmarshal func(data []byte, v *T) error) codec.Serializer {
	return serializer(name, func(t reflect.Type) (codec.Codec, error) {
		if own := reflect.TypeFor[T](); t != own {
			return codec.Codec{}, &codec.UnsupportedError{Reason: "it is written for " + own.String() + " alone"}
		}
		return codec.Codec{
			Encode: func(_ []byte, v any) ([]byte, error) { return marshal(v.(*T)) },
			Decode: func(data []byte, v any) error { return unmarshal(data, v.(*T)) },
		}, nil
	})
}

func serializer(name string, newCodec func(reflect.Type) (codec.Codec, error)) codec.Serializer {
	return codec.Serializer{Name: name, Variants: []codec.Variant{{New: newCodec}}}
}

// Values returns a workload of the given values. Each worker process makes them
// anew, so they must not depend on the clock or on chance. [workload.Of] has a seed for that.
func Values[T any](name string, values ...T) workload.Workload {
	return workload.Of(workload.Workload{Name: name, Description: "values of type " + reflect.TypeFor[T]().String()},
		func(*rand.Rand) []T { return values })
}
