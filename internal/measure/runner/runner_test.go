package runner

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

func planOf(t *testing.T, rows ...string) Plan {
	t.Helper()
	plan := Plan{Workloads: []string{"notes"}, Settings: DefaultSettings()}
	plan.Settings.Time, plan.Settings.Batches = 6*time.Millisecond, 6
	plan.Settings.Ballast, plan.Settings.MemoryLimit = 4<<20, 128<<20
	for _, row := range rows {
		plan.Rows = append(plan.Rows, results.Row{Name: row})
	}
	return plan
}

func measure(t *testing.T, plan Plan) map[string]results.Cell {
	t.Helper()
	file, err := Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := len(file.Workloads[0].Reference); got != plan.Settings.Batches {
		t.Errorf("the reference has %d samples, want %d", got, plan.Settings.Batches)
	}
	cells := map[string]results.Cell{}
	for _, cell := range file.WithValues().Cells {
		cells[cell.Row+" "+string(cell.Op)] = cell
	}
	return cells
}

func TestABadCodecCostsOnlyItsOwnCells(t *testing.T) {
	tests := []struct {
		row    string
		status results.Status
		note   string
	}{
		{"panics", results.Failed, "panic: boom"},
		{"errs", results.Failed, "decode: no"},
		{"overflows", results.Crashed, "stack overflow"},
		{"exhausts", results.Crashed, "out of memory"},
		{"exits", results.Crashed, "exit status 0"},
		{"panics-elsewhere", results.Crashed, "panic: elsewhere"},
		{"hangs", results.Timeout, "--timeout"},
		{"drops", results.Wrong, `Text: want "first", got ""`},
		{"aliases", results.Wrong, "points into its input"},
		{"prints", results.OK, ""},
		{"panics-late", results.Failed, "while timing decode: panic: boom"},
		{"overflows-late", results.Crashed, "while timing decode: stack overflow"},
		{"exhausts-late", results.Crashed, "while timing decode: out of memory"},
		{"exits-late", results.Crashed, "exit status 3"},
		{"hangs-late", results.Timeout, "while timing decode"},
		{"sound", results.OK, ""},
		{"sound+reuse", results.OK, ""},
		{"absent", results.Skipped, "go generate"},
		{results.FloorNoop, results.Floor, ""},
	}
	// Only the rows that hang get a short limit, which a busy machine could make any other miss.
	var rows []string
	for _, test := range tests {
		if test.status != results.Timeout && test.row != "sound+reuse" {
			rows = append(rows, test.row)
		}
	}
	plan, hanging := planOf(t, rows...), planOf(t, "hangs", "hangs-late", "sound+reuse")
	plan.Settings.Timeout, hanging.Settings.Timeout = time.Minute, 4*time.Second
	cells := measure(t, plan)
	maps.Copy(cells, measure(t, hanging))

	for _, test := range tests {
		for _, op := range []string{" encode", " decode"} {
			cell, samples := cells[test.row+op], 0
			if test.status.Timed() {
				samples = plan.Settings.Batches
			}
			if cell.Status != test.status || !strings.Contains(cell.Note, test.note) || len(cell.Samples) != samples {
				t.Errorf("%s%s is %s (%s) with %d samples, want %s (%s) with %d",
					test.row, op, cell.Status, cell.Note, len(cell.Samples), test.status, test.note, samples)
			}
		}
	}
}

// The worker's own limit on the stack must trip before that on its memory does.
func TestEndlessRecursionIsAStackOverflow(t *testing.T) {
	plan := planOf(t, "recurses")
	plan.Settings.Timeout = time.Minute
	if _, err := Dump(t.Context(), plan); err == nil || !strings.Contains(err.Error(), "crashed: stack overflow") {
		t.Errorf("got %v", err)
	}
}

func TestAReuseRowSharesItsDecode(t *testing.T) {
	cells := measure(t, planOf(t, "sound", "sound+reuse"))
	if fresh, reuse := cells["sound decode"], cells["sound+reuse decode"]; len(fresh.Samples) == 0 || !reflect.DeepEqual(fresh.Samples, reuse.Samples) {
		t.Errorf("decode samples differ: %v and %v", fresh.Samples, reuse.Samples)
	}
	if fresh, reuse := cells["sound encode"].Memory, cells["sound+reuse encode"].Memory; reuse.Allocs*uint64(fresh.Ops) >= fresh.Allocs*uint64(reuse.Ops) {
		t.Errorf("reuse saved no allocation: %+v against %+v", reuse, fresh)
	}
	if alone := measure(t, planOf(t, "sound+reuse")); len(alone) != 2 || len(alone["sound+reuse decode"].Samples) == 0 {
		t.Errorf("alone, the reuse row has the cells %v", alone)
	}
}

func TestOpsFollowTheCodec(t *testing.T) {
	plan := planOf(t, "peeks", "blocked+reuse", results.FloorNoop)
	plan.Builds = []Build{{Blocked: map[string]Block{"blocked": {results.Skipped, "install it"}}}}
	cells := measure(t, plan)
	for name, want := range map[string]results.Status{
		"peeks encode": results.Unsupported, "peeks decode": results.OK, "peeks peek": results.OK, "blocked+reuse decode": results.Skipped,
	} {
		if cells[name].Status != want {
			t.Errorf("%s is %q, want %s", name, cells[name].Status, want)
		}
	}
	if memory := cells[results.FloorNoop+" decode"].Memory; memory.Ops == 0 || memory.Allocs != 0 {
		t.Errorf("the harness itself allocates: %+v", memory)
	}
}

func TestAnInterruptedRunKeepsWhatItMeasured(t *testing.T) {
	plan := planOf(t, "sound", "drops")
	plan.Settings.Time, plan.Settings.Batches = 20*time.Second, 400
	ctx, cancel := context.WithCancel(t.Context())
	file, err := Run(ctx, plan, func(p Progress) {
		if p.Phase == "timing" {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !file.Interrupted {
		t.Fatalf("error %v, file %+v", err, file)
	}
	if n := len(file.Cells[0].Samples); n == 0 || n == plan.Settings.Batches || file.Cells[2].Status != results.Wrong {
		t.Errorf("cells: %+v", file.Cells)
	}
}

func TestDump(t *testing.T) {
	data, err := Dump(t.Context(), planOf(t, "sound"))
	if err != nil || !strings.HasPrefix(string(data), `{"Text":"first"`) {
		t.Errorf("got %q, %v", data, err)
	}
	if _, err := Dump(t.Context(), planOf(t, "drops")); err == nil || !strings.Contains(err.Error(), "wrong") {
		t.Errorf("a wrong row gave the error %v", err)
	}
}
