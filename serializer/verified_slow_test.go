//go:build slow

package serializer_test

import (
	"cmp"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// These repeat the quick tests through the worker, which checks each mode's promises too.

func TestSlowEveryRowOnEveryRecord(t *testing.T) {
	for _, row := range rows() {
		if results.HasMode(row.Name, results.ModeDefaults) {
			continue
		}
		for _, w := range records() {
			want := cmp.Or(notOK[[2]string{row.Serializer, w.Name}], results.OK)
			if got := verify(w, row.Name); got.Status != want {
				t.Errorf("%s on %s: %s (%s), want %s", row.Name, w.Name, got.Status, got.Note, want)
			}
		}
	}
}

func TestSlowEveryRowOnEveryKind(t *testing.T) {
	for _, k := range kinds() {
		for _, row := range rows() {
			if !has(row, "reuse") && !results.HasMode(row.Name, results.ModeDefaults) {
				got := verify(k.Workload, row.Name)
				k.check(t, row.Name, row.Serializer, got.Status, got.Note)
			}
		}
	}
}
