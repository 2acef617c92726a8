package runner

import (
	"maps"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A bubble's clock spares these tests the waits between tries.

func TestADeathByChanceCostsNothing(t *testing.T) {
	for name, test := range map[string]struct {
		task   worker.Task
		events int
		death  func() *deathError
	}{
		"asking the build":      {worker.BuildTask, 0, whileStarting},
		"describing":            {worker.DescribeTask, 0, whileStarting},
		"starting to verify":    {worker.VerifyTask, 0, whileStarting},
		"killed in verifying":   {worker.VerifyTask, 1, killed},
		"starting to time":      {worker.TimeTask, 0, whileStarting},
		"killed in a cell":      {worker.TimeTask, 1, killed},
		"in the reference loop": {worker.TimeTask, 9, panicked},
		"starting for turns":    {worker.TurnsTask, 0, whileStarting},
		"killed between turns":  {worker.TurnsTask, 3, killed},
	} {
		synctest.Test(t, func(t *testing.T) {
			deaths := 0
			m := &fakeMachine{dies: func(request worker.Request, events int) *deathError {
				if request.Task != test.task || events != test.events || deaths == mostTries-1 {
					return nil
				}
				deaths++
				return test.death()
			}}
			plan := m.plan("a", "b")
			plan.Settings.Apart = test.task == worker.TurnsTask
			if _, samples := outcomes(mustRun(t, plan)); samples["a"] != 16 || samples["b"] != 16 || deaths != mostTries-1 || m.alive > 0 {
				t.Errorf("%s: samples %v after %d deaths; %d workers are alive", name, samples, deaths, m.alive)
			}
		})
	}
}

func TestADeathAmongProcessesCostsOnlyItsRow(t *testing.T) {
	for name, test := range map[string]struct {
		task   worker.Task
		events int
		death  func() *deathError
		want   results.Status
	}{
		"its build does not run": {worker.BuildTask, 0, whileStarting, results.Skipped},
		"it cannot describe":     {worker.DescribeTask, 0, whileStarting, results.Skipped},
		"it never starts":        {worker.TurnsTask, 0, whileStarting, results.Skipped},
		"it panics in a turn":    {worker.TurnsTask, 4, panicked, results.Crashed},
		"it is always killed":    {worker.TurnsTask, 4, killed, results.Crashed},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := &fakeMachine{dies: func(request worker.Request, events int) *deathError {
				if request.Row == "b" && request.Task == test.task && events == test.events {
					return test.death()
				}
				return nil
			}}
			f := mustRun(t, m.twoBuilds("a", "b"))
			status, samples := outcomes(f)
			if status["b"] != test.want || !maps.Equal(samples, map[string]int{"a": 16, "b": 0}) || m.alive > 0 || m.overlaps > 0 {
				t.Errorf("%s: %v, %v; %d workers are alive", name, status, samples, m.alive)
			}
			if note := f.Cells[2].Note; note == "" || strings.Contains(note, "secret") {
				t.Errorf("%s: the note to share is %q", name, note)
			}
		})
	}
}

func TestAWorkloadWhoseWorkersKeepDyingLosesNothingMeasured(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &fakeMachine{dies: func(request worker.Request, _ int) *deathError {
			if request.Workload == "w" && request.Batch >= 3 {
				return whileStarting()
			}
			return nil
		}}
		plan := m.plan("a")
		plan.Workloads = []string{"w", "other"}
		f, err := Run(t.Context(), plan, nil)
		if err == nil || !strings.Contains(err.Error(), "died 4 times outside any serializer") || !f.Interrupted {
			t.Fatalf("got %+v, %v", f, err)
		}
		if first, other := f.Cells[0], f.Cells[2]; first.Status != results.OK || len(first.Samples) != 3 || len(other.Samples) != 8 {
			t.Errorf("%+v\n%+v", first, other)
		}
	})
}

func TestALibraryThatEndsTheProcessBetweenCellsIsFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &fakeMachine{dies: func(request worker.Request, events int) *deathError {
			if n := len(request.Cells); n > 0 && request.Cells[n-1].Row == "b" && events == 2*n+1 {
				return panicked() // once the reference has been announced
			}
			return nil
		}}
		if status, samples := outcomes(mustRun(t, m.plan("a", "b"))); status["b"] != results.Crashed || samples["a"] != 16 {
			t.Errorf("%v, %v", status, samples)
		}
	})
}
