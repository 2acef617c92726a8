package recommend

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func (f *fixture) valued(values map[string]float64) *fixture {
	return f.each(func(c *results.Cell) {
		for name, amount := range values {
			c.Set(name, results.Value{Amount: amount})
		}
	})
}

func TestEachMetricOfAServiceIsAGoal(t *testing.T) {
	names := []string{results.OpsPerSecond, results.GCShare, results.P99, results.RetainedBytes, results.FirstCall, results.BinaryBytes, results.Modules}
	f := newFixture().add("unbuilt", 900, 900, 100)
	for _, best := range names {
		values := map[string]float64{}
		for _, name := range names {
			values[name] = 0.5
		}
		if values[best] = 0; best == results.OpsPerSecond {
			values[best] = 1e6
		}
		f.add(best, 1000, 1000, 100).valued(values)
	}
	f.Workloads[0].Footprints = map[string]results.Footprint{
		"unbuilt": {Missing: "no program"}, results.Modules: {Built: true, NeedsCgo: true, Cgo: []string{"example.com/c"}, Excludes: []string{"386"}},
	}
	for _, name := range names {
		wins(t, f.advise(t, Needs{Optimize: name, Reads: 1}), name)
	}
	says(t, f.advise(t, Needs{Optimize: results.OpsPerSecond, Reads: 3}), "250k a second", "maximised")
	a := f.advise(t, Needs{Optimize: results.Modules, Reads: 1})
	says(t, a, "modules 0. It needs cgo for example.com/c; it does not compile for 386.", "unbuilt - no figure for modules")
	if got := a.Untimed[0].Objections[0].Detail; got != "no program" {
		t.Errorf("the reason is %q", got)
	}
}

func TestAGoalThatWasNotMeasuredNamesItsFlag(t *testing.T) {
	f := newFixture().add("json", 1000, 1000, 100)
	for goal, flag := range map[string]string{results.P99: "--goroutines", results.BinaryBytes: "--footprint", results.FirstCall: "--footprint"} {
		if _, err := Advise(&f.File, Needs{Optimize: goal}); err == nil || !strings.Contains(err.Error(), flag) {
			t.Errorf("%s: got %v", goal, err)
		}
	}
}
