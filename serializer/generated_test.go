package serializer_test

import (
	"cmp"
	"testing"

	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// untimed has the generated variants that are rightly not timed on a record workload.
var untimed = map[string]results.Status{}

// This needs no generator. Each back end's own test, often a slow one, generates for awkward types too.
func TestEveryGeneratedRowOnEveryRecord(t *testing.T) {
	suite := worker.Suite{Generated: linked.All(), Serializers: serializer.All(), Public: true}
	for _, w := range records() {
		few := checked(w.Values(1))(t)
		w.Values = func(uint64) ([]any, error) { return few[:min(len(few), 10)], nil }
		suite.Workloads = []workload.Workload{w}
		for _, row := range catalog.Rows(serializer.All()) {
			variant := results.Variant(row.Name)
			if !isGenerated(suite, variant) {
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

func isGenerated(suite worker.Suite, variant string) bool {
	for _, g := range suite.Generated {
		if g.Variant == variant {
			return true
		}
	}
	return false
}
