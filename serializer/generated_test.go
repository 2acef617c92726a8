package serializer_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// untimed has the generated variants that are rightly not timed on a record workload.
var untimed = map[string]results.Status{
	"skyencoder data":                 results.Wrong, // it writes nothing for a time
	"skyencoder+defaults data":        results.Wrong,
	"goavro+defaults message-16":      results.Wrong, // its bytes point into the input
	"flatbuffers+defaults message-16": results.Wrong,
	"goavro+defaults telemetry":       results.Wrong,
	"flatbuffers+defaults telemetry":  results.Wrong,
	"skyencoder+defaults telemetry":   results.Unsupported, // pointers
	"ugorji-json+codegen signedblock": results.Wrong,       // it decodes byte arrays as zeros
}

// This needs no generator. Each back end's own test, often a slow one, generates for awkward types too.
func TestEveryGeneratedRowOnEveryRecord(t *testing.T) {
	suite := worker.Suite{Generated: linked.All(), Serializers: serializer.All(), Public: true}
	for _, w := range records() {
		if slices.ContainsFunc(suite.Workloads, func(last workload.Workload) bool { return last.Type == w.Type }) {
			continue // the messages of other lengths
		}
		few := checked(w.Values(1))(t)
		w.Values = func(uint64) ([]any, error) { return few[:min(len(few), 10)], nil }
		suite.Workloads = []workload.Workload{w}
		for _, row := range catalog.Rows(serializer.All()) {
			variant := results.Variant(row.Name)
			if !slices.ContainsFunc(suite.Generated, func(g codec.Generated) bool { return g.Variant == variant }) {
				continue
			}
			got := worker.Verify(suite, w.Name, row.Name, 1)
			if got.Status == results.Lossy {
				got.Status = results.OK
			}
			if want := cmp.Or(untimed[variant+" "+w.Name], results.OK); got.Status != want {
				t.Errorf("%s on %s: %s (%s), want %s", row.Name, w.Name, got.Status, got.Note, want)
			}
		}
	}
}
