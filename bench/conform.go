package bench

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/serbench/serbench/internal/cli/author"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Test fails unless every row conforms. Its subtests are ROW/WORKLOAD and ROW/PROBE.
//
//   - Every value of every workload comes back, and each mode keeps its
//     promise. The built-in workloads are the group "records" without telemetry.
//     A row may refuse a type with a [codec.UnsupportedError], but not all types.
//   - No probe of `serbench check` finds a silent change, a panic, a crash or a
//     hang, except those named in known, such as "time-zone" or "rename".
//     Few formats can keep unknown fields, so that probe is only logged.
//
// The rows run in copies of the test binary, which go through the calling test
// as far as this call. So a crash or a hang fails one subtest and no more.
func (s Suite) Test(t *testing.T, known ...string) {
	t.Helper()
	suite, workloads, err := author.Suite(s.Serializers, s.Generated, s.Workloads, "records")
	if err != nil {
		t.Fatal(err)
	}
	if len(s.Workloads) == 0 { // a test that passed with an earlier release must not fail on later data
		workloads = slices.DeleteFunc(workloads, func(name string) bool { return name == "telemetry" })
	}
	known = append(slices.Clone(known), probe.UnknownFields)
	call := callName(t)
	if worker.Requested() {
		if slices.Contains(os.Args, call) {
			os.Exit(worker.Serve(suite))
		}
		return
	}
	for _, name := range known {
		if !slices.ContainsFunc(probe.Names(), func(p string) bool { return covers(name, p) }) {
			t.Fatalf("no probe is named %q; they are %s", name, strings.Join(probe.Names(), ", "))
		}
	}

	plan := runner.Plan{
		Builds: []runner.Build{{Args: []string{"-test.run=" + only(t), call}}}, Workloads: workloads,
		Rows: catalog.Rows(s.Serializers), Settings: runner.DefaultSettings(),
	}
	for _, row := range plan.Rows {
		t.Run(row.Name, func(t *testing.T) {
			plan := plan
			plan.Rows = []results.Row{row}
			testWorkloads(t, plan)
			testProbes(t, plan, known)
		})
	}
}

func testWorkloads(t *testing.T, plan runner.Plan) {
	t.Helper()
	row := plan.Rows[0].Name
	verdicts, err := runner.Verify(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	verified, reused := false, false
	for _, name := range plan.Workloads {
		v := verdicts[name][row]
		verified, reused = verified || v.Status.Timed(), reused || v.Reuses
		t.Run(name, func(t *testing.T) {
			switch v.Status {
			case results.OK:
			case results.Lossy:
				t.Logf("%s: %s", v.Status, v.Note)
			case results.Unsupported, results.Skipped:
				t.Skipf("%s: %s", v.Status, v.Note)
			default:
				t.Errorf("%s: %s", v.Status, v.Note)
			}
		})
	}
	if !verified {
		t.Errorf("%s round-trips none of the workloads; -v gives the reasons", row)
	} else if !reused && results.HasMode(row, results.ModeReuse) {
		t.Errorf("%s never reuses the buffer that Encode is given; append to it, or unset Reuse", row)
	}
}

func testProbes(t *testing.T, plan runner.Plan, known []string) {
	t.Helper()
	checks, err := runner.Check(t.Context(), plan, probe.Names(), nil)
	if err != nil {
		t.Fatal(err)
	}
	faults := []results.Outcome{results.OutcomeChanged, results.OutcomePanic, results.OutcomeCrashed, results.OutcomeTimeout}
	for _, c := range checks {
		t.Run(c.Probe, func(t *testing.T) {
			finding := strings.TrimSuffix(fmt.Sprintf("%s: %s", c.Outcome, c.Detail), ": ")
			switch {
			case c.Outcome == results.OutcomeUnsupported:
				t.Skip(finding)
			case !slices.Contains(faults, c.Outcome), slices.ContainsFunc(known, func(name string) bool { return covers(name, c.Probe) }):
				t.Log(finding)
			case c.Probe == probe.OwnsMemory && c.Outcome == results.OutcomeChanged && results.HasMode(c.Row, results.ModeUnsafe):
				t.Logf("%s, as the mode unsafe allows", finding)
			default:
				t.Errorf("%s\nif that is meant, pass %q to Test", finding, probe.Family(c.Probe))
			}
		})
	}
}

func covers(name, probeName string) bool { return name == probeName || name == probe.Family(probeName) }

// calls counts, for each test, its calls of [Suite.Test].
var calls sync.Map

// callName tells a worker which call to serve, since one test may make several.
func callName(t *testing.T) string {
	count, _ := calls.LoadOrStore(t, 0)
	calls.Store(t, count.(int)+1)
	return fmt.Sprintf("%s#%d", t.Name(), count)
}

// only returns the pattern under which -run selects t alone.
func only(t *testing.T) string {
	return "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
}
