package runner

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// twoBuilds gives row b a build of its own.
func (m *fakeMachine) twoBuilds(rows ...string) Plan {
	plan := m.plan(rows...)
	plan.Builds = append(plan.Builds, Build{Path: "v2", Args: []string{"hash"}, Rows: []string{"b"}})
	return plan
}

func TestProcessesTakeShortTurnsOneAtATime(t *testing.T) {
	m := &fakeMachine{costs: map[string]time.Duration{"a": 50, "b": 70 * time.Microsecond}}
	f := mustRun(t, m.twoBuilds("a", "b", "b+reuse"))
	if m.overlaps > 0 || m.alive > 0 || !f.Settings.Apart || slices.Contains(m.tasks, worker.TimeTask) {
		t.Errorf("%d overlaps, %d workers left alive, settings %+v", m.overlaps, m.alive, f.Settings)
	}
	orders := make([][]worker.Cell, f.Settings.Batches)
	for _, turn := range m.turns {
		orders[turn.batch] = append(orders[turn.batch], turn.cell)
		if turn.length < 2*time.Millisecond || turn.length > 10*time.Millisecond || (turn.build == "v2") != strings.HasPrefix(turn.cell.Row, "b") {
			t.Fatalf("%+v", turn)
		}
	}
	// Five cells and the reference get four turns each.
	if len(orders[0]) != 24 || slices.Equal(orders[0], orders[1]) {
		t.Errorf("batch 0: %v\nbatch 1: %v", orders[0], orders[1])
	}
	for _, c := range f.Cells {
		for batch := range f.Settings.Batches {
			if s := c.Samples[batch]; s.Batch != batch || s.PerOp() != float64(m.cost(source(c.Row, c.Op).Row)) {
				t.Errorf("%s %s in batch %d: %+v", c.Row, c.Op, batch, s)
			}
		}
	}
}

func TestTurnsCancelAMachineThatChangesSpeed(t *testing.T) {
	m := &fakeMachine{
		costs:    map[string]time.Duration{"a": 1000, "b": 3000},
		slowness: func(now time.Duration) time.Duration { return 1 + now/(700*time.Millisecond)%2 },
	}
	plan := m.plan("a", "b")
	plan.Settings.Apart, plan.Settings.Time = true, 2*time.Second
	f := mustRun(t, plan)
	for batch, a := range f.Cells[0].Samples {
		if ratio := f.Cells[2].Samples[batch].PerOp() / a.PerOp(); math.Abs(ratio/3-1) > 0.03 || a.PerOp() < 1100 {
			t.Errorf("in batch %d, a takes %.0f ns and b %.3f times that, want 3", batch, a.PerOp(), ratio)
		}
	}
}

func TestRowsOfOneBuildShareAProcess(t *testing.T) {
	m := &fakeMachine{}
	if f := mustRun(t, m.twoBuilds("a", "a+reuse")); f.Settings.Apart || len(m.turns) > 0 || len(f.Cells[0].Samples) != f.Settings.Batches {
		t.Errorf("%d turns were handed out; %+v", len(m.turns), f.Cells[0])
	}
}

func TestThePartCycleIsCounted(t *testing.T) {
	const mib = 1 << 20
	gc := worker.Collections{Interval: 16 * mib, Alone: 4 * time.Millisecond}
	for _, test := range []struct {
		allocated int64
		cycles    int
		gc        worker.Collections
		throttled bool
		want      time.Duration
	}{
		{0, 0, gc, false, 20 * time.Millisecond},
		{4 * mib, 0, gc, false, 21 * time.Millisecond},
		{40 * mib, 2, gc, false, 22 * time.Millisecond},
		{30 * mib, 2, gc, false, 20 * time.Millisecond}, // the second came early, and is paid for
		{90 * mib, 2, gc, false, 24 * time.Millisecond}, // no more than one is ever under way
		{40 * mib, 2, gc, true, 20 * time.Millisecond},
		{40 * mib, 0, worker.Collections{}, false, 20 * time.Millisecond}, // --gc off
	} {
		total := worker.Slice{Sample: results.Sample{Ops: 1, Raw: 20 * time.Millisecond, GCs: test.cycles}, Allocated: test.allocated}
		if got := withPartCycle(total, test.gc, test.throttled); got.Time != test.want || got.Raw != total.Raw {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestEachRowHasTheVersionOfItsBuild(t *testing.T) {
	f := mustRun(t, (&fakeMachine{}).twoBuilds("a", "a+compiled+reuse", "b", "b+native"))
	var got []string
	for _, row := range f.Rows {
		got = append(got, f.VersionOf(row))
	}
	if want := []string{"v1", "v1 (ac 2.0)", "v2", "v2"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBuildsMustAgreeOnTheValues(t *testing.T) {
	plan := (&fakeMachine{}).twoBuilds("a", "b")
	plan.Builds[1].Args = []string{"another"}
	if f, err := Run(t.Context(), plan, nil); f != nil || err == nil || !strings.Contains(err.Error(), "the build for b has other values") {
		t.Errorf("got %v, %v", f, err)
	}
}
