package results

import (
	"encoding/json"
	"testing"
	"time"
)

func TestATimeFollowsFromWhatTheFileHolds(t *testing.T) {
	for correction, want := range map[string]time.Duration{
		`{}`: 9000,
		// 6000 / 80 / 1.25 is 60 ns an op.
		`{"calm_ops":80,"calm_ns":6000,"slowness":1.25}`: 6000,
		// A quarter of a collection of 3000 / 1.5 ns is 500 more.
		`{"calm_ops":80,"calm_ns":6000,"slowness":1.25,"owed_bytes":256,"gc_ns":3000,"gc_bytes":1024,"crowding":1.5}`: 6500,
		// In a process of its own, a cell owes only the part cycle.
		`{"owed_bytes":256,"gc_ns":3000,"gc_bytes":1024}`: 9750,
	} {
		var s Sample
		if err := json.Unmarshal([]byte(`{"ops":100,"raw_ns":9000,"correction":`+correction+`}`), &s); err != nil {
			t.Fatal(err)
		}
		if got := s.Corrected(); got != want {
			t.Errorf("%s gives %d ns, want %d", correction, got, want)
		}
	}
}
