package gentest

import (
	"bytes"
	"slices"
	"testing"
)

// unordered are the workloads whose first value has a map of several entries, which go in any order.
var unordered = []string{"maps", "numbered-maps", "recursive-map", "declared-kinds"}

// SameBytes checks that rows write what a reference row does, on each workload that they carry.
func SameBytes(t *testing.T, verdicts Verdicts, reference string, rows ...string) {
	t.Helper()
	for _, row := range rows {
		if len(verdicts[row]) == 0 {
			t.Errorf("%s did not run", row)
		}
		for name, got := range verdicts[row] {
			want := verdicts[reference][name]
			if got.Status.Timed() && (got.Size != want.Size || !slices.Contains(unordered, name) && !bytes.Equal(got.First, want.First)) {
				t.Errorf("%s on %s: %v bytes, first %.80x; %s has %v, %.80x", row, name, got.Size, got.First, reference, want.Size, want.First)
			}
		}
	}
}
