package probe

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestEveryProbeIsDescribedAndHasATopic(t *testing.T) {
	var want, got []string
	for _, g := range Groups() {
		for _, name := range g.Probes {
			want = append(want, g.Name+" "+name)
		}
	}
	for _, p := range new(results.File).AllProbes() {
		got = append(got, p.Topic().Group+" "+p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("package results describes %q, want %q", got, want)
	}
}

func TestAFileDescribesAProbeOfALaterRelease(t *testing.T) {
	later := results.Probe{Name: "doubled-byte", Group: "damage", Description: "a byte is there twice"}
	all := (&results.File{Checks: []results.Check{{Probe: later.Name}}, Probes: []results.Probe{later}}).AllProbes()
	if got := all[len(all)-1]; got != later || got.Topic().Best != results.OutcomeError {
		t.Errorf("got %+v", got)
	}
}
