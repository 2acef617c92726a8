package report

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestAFootprintThatIsMissingIsEmptyAndNotZero(t *testing.T) {
	b := newBuilder()
	b.workload("order")
	b.row("json", results.OK, "", 100, 50)
	for i := range b.Cells {
		b.Cells[i].Values = map[string]results.Value{results.BinaryBytes: {Amount: 1234567}, results.Modules: {}, results.FirstCall: {Amount: 170e3}}
	}
	b.row("gob", results.OK, "", 50, 50)
	b.Workloads[0].Footprints = map[string]results.Footprint{"json": {Built: true, Assembly: []string{"amd64"}}, "gob": {Missing: "it does not build"}}

	lines, err := csv.NewReader(strings.NewReader(string(CSV(&b.File)))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	at := slices.Index(lines[0], results.FirstCall)
	for line, want := range map[int]string{0: "first_call_ns,binary_bytes,modules", 1: "170000,1234567,0", 3: ",,"} {
		if got := strings.Join(lines[line][at:at+3], ","); got != want {
			t.Errorf("line %d has %s, want %s", line, got, want)
		}
	}
	for _, want := range []string{"| 1.23MB | 0 | no | no | assembly for amd64 |", "| gob | - | - | - | - | | | |", "gob: it does not build"} {
		if text := strings.Join(strings.Fields(string(Markdown(&b.File))), " "); !strings.Contains(text, want) {
			t.Errorf("want %q in %s", want, text)
		}
	}
}
