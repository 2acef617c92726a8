package compare

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func gate(t *testing.T, before, after run, named ...string) *Comparison {
	t.Helper()
	options := DefaultOptions()
	options.Rows, options.Named = named, named
	c, err := Files(before.File, after.File, options)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAGateWarnsIfItMeasuredTheSameVersionsTwice(t *testing.T) {
	upgraded := exact(six)
	upgraded.Rows[1].Version = "v1.1.0"
	contains(t, string(gate(t, exact(six), exact(six)).Markdown()), "Both runs measured the same versions: a v1.0.0, b v1.0.0")
	contains(t, string(gate(t, exact(six), upgraded, "a").Markdown()), "the same versions: a v1.0.0.")
	if c := gate(t, exact(six), upgraded, "b"); c.Warnings != nil || len(c.Versions) != 1 || c.Versions[0].New != "v1.1.0" {
		t.Errorf("an upgrade gave %q and %v", c.Warnings, c.Versions)
	}
	inFolder := exact(six)
	inFolder.Serializers[0].Version = "(devel) (replaced)"
	if c := gate(t, inFolder, inFolder, "a"); c.Warnings != nil {
		t.Errorf("a library in a folder may have changed, but: %q", c.Warnings)
	}
}

func TestANamedRowMustBeCompared(t *testing.T) {
	skippedOnOne := exact(six, "x", "y").edit(func(c *results.Cell) {
		if c.Workload == "y" {
			c.Status, c.Samples = results.Skipped, nil
		}
	}, "a")
	for name, test := range map[string]struct {
		before, after run
		want          []string
	}{
		"compared":           {exact(six), exact(six), nil},
		"skipped":            {exact(six), exact(six).with(results.Skipped, "a"), []string{"a"}},
		"skipped in both":    {exact(six).with(results.Skipped, "a"), exact(six).with(results.Skipped, "a"), []string{"a"}},
		"timed in neither":   {exact(six).with(results.Failed, "a"), exact(six).with(results.Failed, "a"), []string{"a"}},
		"not selected":       {exact(six[1:]), exact(six), []string{"a"}},
		"skipped on one":     {exact(six, "x", "y"), skippedOnOne, []string{"a"}},
		"one more workload":  {exact(six, "x"), exact(six, "x", "y"), nil},
		"a control, skipped": {exact(six), exact(six).with(results.Skipped, "c"), nil},
		"too few samples":    {exact(six), exact(six).edit(func(c *results.Cell) { c.Samples = c.Samples[:2] }, "a"), []string{"a"}},
	} {
		c := gate(t, test.before, test.after, "a", "b")
		if !slices.Equal(c.Unchecked, test.want) || c.Failed() != (test.want != nil) || c.Regressed {
			t.Errorf("%s: not compared %v, want %v", name, c.Unchecked, test.want)
		}
		if test.want != nil {
			contains(t, c.Summary(), "-s names a,")
			contains(t, string(c.Markdown()), "Not compared: 1 row")
		}
	}
}
