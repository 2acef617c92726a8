package footprint

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/results"
)

func TestPruneKeepsWhatATypeNeeds(t *testing.T) {
	overlay, err := Prune(fileset.Set{
		"a.go": []byte("package p\nimport (\"os/exec\"; \"time\")\ntype Order struct { At time.Time; Run Line }\nfunc Run() { exec.Command(\"\") }"),
		"b.go": []byte("package p\nimport text \"strconv\"\ntype (Line int)\nconst base = 10\n" +
			"func (l *Line) String() string { return text.FormatInt(int64(*l), base) }\ntype Other int"),
	}, "Order")
	if removed, listed := overlay["b.go"]; err != nil || removed != nil || !listed {
		t.Fatalf("got %q, %v", overlay, err)
	}
	for text, want := range map[string]bool{`"time"`: true, `text "strconv"`: true, "base = 10": true, "String()": true, "exec": false, "Other": false} {
		if strings.Contains(string(overlay["a.go"]), text) != want {
			t.Errorf("%s is there: %v, in\n%s", text, !want, overlay["a.go"])
		}
	}
}

func TestTheTraceGivesEachPackagesStartUp(t *testing.T) {
	starts, err := parseTrace([]byte("init runtime @0.011 ms, 0.090 ms clock, 0 bytes, 0 allocs\n" +
		"a library's own text init example.com/jit @1.5 ms, 12 ms clock, 2048 bytes, 9 allocs\n"))
	if want := map[string]time.Duration{"runtime": 90 * time.Microsecond, "example.com/jit": 12 * time.Millisecond}; err != nil || !maps.Equal(starts, want) {
		t.Errorf("got %v, %v", starts, err)
	}
	if _, err := parseTrace(nil); err == nil {
		t.Error("a missing trace passed for no start-up")
	}
}

func TestARowWithNoProgramSaysWhyAndHasNoFigure(t *testing.T) {
	f := &results.File{
		Rows: []results.Row{{Name: "gob+stream"}, {Name: "xml"}, {Name: results.FloorCopy}}, Workloads: []results.Workload{{Name: "w"}},
		Cells: []results.Cell{
			{Workload: "w", Row: "gob+stream", Op: results.Encode, Status: results.OK},
			{Workload: "w", Row: "xml", Op: results.Encode, Status: results.Wrong},
			{Workload: "w", Row: results.FloorCopy, Op: results.Encode, Status: results.Floor},
		},
	}
	err := new(Meter).Measure(t.Context(), f, func(string, string, float64) {})
	if found := f.Workloads[0].Footprints; err != nil || len(found) != 1 || !strings.Contains(found["gob+stream"].Missing, "+stream") || f.Cells[0].Values != nil {
		t.Errorf("got %+v, %v, %v", found, f.Cells[0].Values, err)
	}
}
