package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Each of the two executables lacks the other's rows, so a request that went to the wrong one would fail.
func TestTwoExecutablesTakeTurns(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.exe")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-w", "-o", other, "./testdata/other").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	plan := planOf(t, "xml", "sound", "exits-late", "panics-late")
	plan.Builds = []Build{{}, {Path: other, Rows: []string{"xml"}}}
	plan.Settings.Batches = 2
	f := mustRun(t, plan)
	status, samples := outcomes(f)
	if status["exits-late"] != results.Crashed || status["panics-late"] != results.Failed ||
		samples["xml"] != 4 || samples["sound"] != 4 || len(f.Workloads[0].Reference) != 2 {
		t.Fatalf("%v, %v", status, samples)
	}
	for _, s := range f.Cells[1].Samples {
		if s.Ops == 0 || s.Raw <= 0 || s.Time != s.Corrected() || s.GCs == 0 && s.Time <= s.Raw {
			t.Errorf("decoding XML allocates, so it must pay for a collection or for part of one: %+v", s)
		}
	}

	plan.Rows = plan.Rows[:1]
	if data, err := Dump(t.Context(), plan); err != nil || !strings.HasPrefix(string(data), "<note>") {
		t.Errorf("dump: %q, %v", data, err)
	}
	if checks, err := Check(t.Context(), plan, []string{"nul"}, nil); err != nil || checks[0].Outcome != results.OutcomeChanged {
		t.Errorf("check: %v, %v", checks, err)
	}
	f.Cells = f.Cells[:2]
	if profile, err := Profile(t.Context(), plan, f, worker.MemProfileTask, results.Encode); err != nil || len(profile) == 0 {
		t.Errorf("profile: %d bytes, %v", len(profile), err)
	}
}

func TestAnExecutableThatIsGoneCostsOnlyItsRows(t *testing.T) {
	plan := planOf(t, "sound", "gob")
	plan.Builds = []Build{{}, {Path: filepath.Join(os.TempDir(), "no such", "worker"), Rows: []string{"gob"}}}
	plan.Settings.Batches = 1
	cells := measure(t, plan)
	if gone := cells["gob encode"]; gone.Status != results.Skipped || !strings.Contains(gone.Note, "could not be started") || cells["sound encode"].Status != results.OK {
		t.Errorf("%+v", cells)
	}
}
