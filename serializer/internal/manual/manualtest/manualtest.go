// Package manualtest holds code that is written field by field to the bytes of another row.
package manualtest

import (
	"bytes"
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/build/gen/gentest"
)

// unordered has the workloads whose first value has a map of several pairs, which come in any order.
var unordered = []string{"maps", "numbered-maps", "recursive-map", "declared-kinds"}

// SameBytes checks a row's first message and its mean size, on each workload that the model carries.
func SameBytes(t *testing.T, verdicts gentest.Verdicts, row, model string) {
	t.Helper()
	if len(verdicts[model]) == 0 {
		t.Fatalf("%s did not run", model)
	}
	for name, official := range verdicts[model] {
		if !official.Status.Timed() {
			continue
		}
		got, want := verdicts[row][name].First, official.First
		if slices.Contains(unordered, name) {
			got, want = slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))
		}
		if !bytes.Equal(got, want) {
			t.Errorf("%s on %s: got %.100x, but %s writes %.100x", row, name, got, model, want)
		}
		if size := verdicts[row][name].Size; size != official.Size {
			t.Errorf("%s on %s: %v bytes on average, but %s writes %v", row, name, size, model, official.Size)
		}
	}
}
