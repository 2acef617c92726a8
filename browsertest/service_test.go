package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// served has two loads, and a footprint for all rows but one.
func served() *results.File {
	b := newBuilder()
	b.Settings.Goroutines, b.Settings.Footprint = []int{1, 8}, true
	rows := []string{"sonic", "json", "gob"}
	for _, row := range rows {
		b.row(row)
	}
	b.Rows[0].Setup = "import \"sonic\"\n\nvar api = sonic.ConfigStd\n"
	for i, load := range b.Settings.Loads() {
		b.workload("order")
		b.Workloads[i].Load, b.Workloads[i].Footprints = load, map[string]results.Footprint{
			"sonic": {Built: true, Modules: []string{markup}, Unsafe: []string{markup}, Assembly: []string{"amd64", "arm64"}},
			"json":  {Built: true},
			"gob":   {Missing: "it does not build"},
		}
		for j, row := range rows {
			b.trip(row, results.OK, "", float64(int(100)<<(2*j)), 50)
		}
	}
	for i := range b.Cells {
		c := &b.Cells[i]
		c.Values = map[string]results.Value{results.OpsPerSecond: {Amount: 2e6 * float64(c.Load.Goroutines)}, results.GCShare: {Amount: 0.25}, results.P99: {Amount: 4e3}}
		if size, built := map[string]float64{"sonic": 4.5e6, "json": 6e5}[c.Row]; built {
			c.Values[results.BinaryBytes], c.Values[results.Modules], c.Values[results.FirstCall] = results.Value{Amount: size}, results.Value{}, results.Value{Samples: c.Samples}
		}
	}
	return &b.File
}

func TestLoadAndFootprintAreShown(t *testing.T) {
	b := open(t, served())
	b.follow("workload=order%408g&row=sonic")
	cells := b.texts("[data-table=ranking] tbody tr:first-child td")
	if got, want := cells[len(cells)-3:], []string{"25%", "4.00\u202fµs", "4.50\u202fMB"}; !slices.Equal(got, want) {
		t.Errorf("the first line ends in %q, want %q", got, want)
	}
	if got := b.text("[data-table=ranking] tbody tr:last-child td:last-child"); got != "–" {
		t.Errorf("a row with no program has the size %q", got)
	}
	for _, want := range []string{"dec calls/s", "Modules that it adds: </script>", "assembly for amd64, arm64", "it does not build", "order: scaling", "too few to tell"} {
		if !strings.Contains(b.text("main"), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if got := eval[string](b, `document.querySelector("main pre").innerText`); got != served().Rows[0].Setup {
		t.Errorf("the lines to paste are %q", got)
	}
	if quiet := open(t, remarked()).text("[data-table=ranking] thead"); strings.Contains(quiet, "p99") || strings.Contains(quiet, "binary") {
		t.Errorf("a plain run has the columns %q", quiet)
	}
}
