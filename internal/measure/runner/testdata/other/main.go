// Other is a worker with the tests' workload "notes", and a serializer that they lack.
package main

import (
	"encoding/xml"
	"math/rand/v2"
	"os"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/workload"
)

type note struct {
	Text  string
	Count int
}

func main() {
	notes := workload.Of(workload.Workload{Name: "notes", Peek: "Count"}, func(r *rand.Rand) []note {
		return []note{{"first", 1 + r.IntN(9)}, {"second", 10 + r.IntN(90)}}
	})
	variant := codec.Variant{New: func(reflect.Type) (codec.Codec, error) {
		return codec.Codec{Encode: func(_ []byte, v any) ([]byte, error) { return xml.Marshal(v) }, Decode: xml.Unmarshal}, nil
	}}
	os.Exit(worker.Serve(worker.Suite{
		Workloads:   []workload.Workload{notes},
		Serializers: []codec.Serializer{{Name: "xml", Variants: []codec.Variant{variant}}},
	}))
}
