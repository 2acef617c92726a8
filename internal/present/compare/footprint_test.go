package compare

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestFootprintsAreCompared(t *testing.T) {
	with := func(bytes, modules, firstCall float64) run {
		return exact(six).edit(func(c *results.Cell) {
			c.Values = map[string]results.Value{results.BinaryBytes: {Amount: bytes}, results.Modules: {Amount: modules}, results.FirstCall: {Samples: samples(firstCall)}}
		}, "a")
	}
	before := with(1e6, 0, 1e5)
	for _, test := range []struct {
		after run
		want  string
		fails bool
	}{
		{with(1.04e6, 0, 1.4e5), "", false},
		{with(1.2e6, 0, 1e5), "binary worse", true},
		{with(1e6, 1, 1e5), "modules worse", true},
		{with(1e6, 0, 5e6), "first call worse", false},
	} {
		c := compared(t, before, test.after)
		if got := found(c, Regression, Notice); c.Regressed != test.fails || !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("found %q and regressed is %v, want %q", got, c.Regressed, test.want)
		}
	}
	contains(t, strings.Join(compared(t, before, exact(six)).Warnings, "\n"), "Only one run has the whole footprint of a,")
}
