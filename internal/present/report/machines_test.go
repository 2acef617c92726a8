package report

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

func TestAWorkloadsOwnMachineIsShown(t *testing.T) {
	f := everything()
	w := &f.Workloads[1]
	w.Machine = &results.Machine{CPU: "Beta", Cores: 4, Clock: "cpu"}
	if got, want := string(Text(f, document.Style{})), "Beta, 4 cores, cpu clock: "+w.Name+"."; !strings.Contains(got, want) {
		t.Errorf("want %q in\n%s", want, got)
	}
	onBeta := 0
	for reader := benchfmt.NewReader(bytes.NewReader(Bench(f)), "bench"); reader.Scan(); {
		if r, ok := reader.Result().(*benchfmt.Result); ok {
			own := strings.Contains(r.Name.String(), "/"+benchName(w.Name)+"/")
			if own != (r.GetConfig("cpu") == "Beta") {
				t.Fatalf("%s is on %q", r.Name, r.GetConfig("cpu"))
			} else if own {
				onBeta++
			}
		}
	}
	if onBeta == 0 {
		t.Error("no line is on the workload's machine")
	}
}
