package runner

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// killedRun returns the file that was last saved when a run ended, unwarned, after five batches.
// In a bubble only saving takes time, so it is never due a second time.
func killedRun(t *testing.T, dir string) (saved *results.File) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m := &fakeMachine{dies: func(request worker.Request, _ int) *deathError {
		if request.Batch == 5 {
			cancel()
		}
		return nil
	}}
	plan := m.plan("a", "b")
	plan.Journal = &Journal{Dir: dir, Save: func(f *results.File) {
		time.Sleep(time.Second)
		saved = f
	}}
	if _, err := Run(ctx, plan, nil); err == nil || !saved.Interrupted {
		t.Fatalf("saved %+v, %v", saved, err)
	}
	return saved
}

func TestResumeTakesEveryFinishedBatchFromTheJournal(t *testing.T) {
	for cut, wantKept := range map[int64]int{0: 5, 10: 4} {
		synctest.Test(t, func(t *testing.T) {
			dir := t.TempDir()
			saved := killedRun(t, dir)
			log := filepath.Join(dir, saved.Journal+logExtension)
			info, err := os.Stat(log)
			if err != nil || len(saved.Cells[0].Samples) != 1 || os.Truncate(log, info.Size()-cut) != nil {
				t.Fatalf("saved %+v, %v", saved.Cells[0], err)
			}

			plan := (&fakeMachine{costs: map[string]time.Duration{"a": 7}}).plan("a", "b").Resuming(saved)
			plan.Journal = &Journal{Dir: dir, Save: func(*results.File) {}}
			f := mustRun(t, plan)
			kept := slices.IndexFunc(f.Cells[0].Samples, func(s results.Sample) bool { return s.PerOp() == 7 })
			if kept != wantKept || len(f.Cells[0].Samples) != 8 || f.Workloads[0].Reference[0].Ops != 1000 || f.Interrupted || f.Journal != "" {
				t.Errorf("with %d bytes cut off, %d batches were kept, want %d: %+v", cut, kept, wantKept, f)
			}
			plan.Journal.Discard()
			if left, _ := os.ReadDir(dir); len(left) > 0 {
				t.Errorf("%v were left", left)
			}
		})
	}
}

func TestWithoutALogEveryBatchIsSaved(t *testing.T) {
	for _, dir := range []string{"", filepath.Join(os.Args[0], "under a file")} {
		synctest.Test(t, func(t *testing.T) {
			if saved := killedRun(t, dir); len(saved.Cells[0].Samples) != 5 {
				t.Errorf("in %q: %+v", dir, saved.Cells[0])
			}
		})
	}
}

func TestSavingTakesAFixedShareOfARun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var saving time.Duration
		batches, start := 0, time.Now()
		j := &Journal{Dir: t.TempDir(), Save: func(*results.File) {
			cost := time.Duration(batches) * 10 * time.Millisecond // the file grows
			saving += cost
			time.Sleep(cost)
		}}
		for ; batches < 200; batches++ {
			time.Sleep(time.Second)
			j.add(nil, func() *results.File { return &results.File{} })
		}
		if share := float64(saving) / float64(time.Since(start)); share < 0.01 || share > 0.03 {
			t.Errorf("saving took %.3f of the run", share)
		}
	})
}

func TestAnotherBuildIsRefusedBeforeAnythingElse(t *testing.T) {
	earlier := mustRun(t, (&fakeMachine{}).twoBuilds("a", "b"))
	m := &fakeMachine{}
	plan := m.twoBuilds("a", "b").Resuming(earlier)
	plan.Builds[1].Path = "v3"
	_, err := Run(t.Context(), plan, nil)
	if err == nil || !strings.Contains(err.Error(), "the version of b (v2 and v3)") || !slices.Equal(m.tasks, []worker.Task{worker.BuildTask, worker.BuildTask}) {
		t.Errorf("got %v after %v", err, m.tasks)
	}
}

func TestAnotherWorkloadIsNotResumed(t *testing.T) {
	m := &fakeMachine{}
	plan := m.plan("a").Resuming(mustRun(t, m.plan("a")))
	plan.Workloads = []string{"other"}
	if _, err := Run(t.Context(), plan, nil); err == nil || !strings.Contains(err.Error(), "not those of the run to resume") {
		t.Errorf("got %v", err)
	}
}

func TestTheBatchInWhichARowFailedIsNotLogged(t *testing.T) {
	cell := worker.Cell{Row: "a", Op: results.Encode}
	table := Plan{}.newTables(&worker.Description{})[0]
	table.condemn(cell, results.Failed, results.Phrasef("an error"))
	if entries := table.record(samples{cell: {Ops: 1}, worker.Reference: {Ops: 1}}); len(entries) != 1 || entries[0].Cell != worker.Reference {
		t.Errorf("%+v", entries)
	}
}
