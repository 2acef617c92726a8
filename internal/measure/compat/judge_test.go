package compat

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

func TestAPartThatWasNotCheckedWithholdsTheVerdict(t *testing.T) {
	untried := worker.Message{Origin: worker.FromValues, Failure: results.Phrasef("not tried"), Untried: true}
	for name, test := range map[string]struct {
		spoil   func(baseline, row *Conduct)
		verdict results.Compat
		words   string
	}{
		"nothing":             {func(_, _ *Conduct) {}, results.Identical, ""},
		"a write":             {func(_, row *Conduct) { row.Written[0] = untried }, "", "not tried"},
		"a read":              {func(_, row *Conduct) { row.Read[0] = untried }, "", "not tried"},
		"the baseline's read": {func(baseline, _ *Conduct) { baseline.Read[0] = untried }, "", "not tried"},
		"other values":        {func(_, row *Conduct) { row.Written[0].Label = "another" }, "", "other values"},
		"the row's twin":      {func(_, row *Conduct) { row.StandIn = "a twin" }, "", "on a stand-in"},
		"the baseline's twin": {func(baseline, _ *Conduct) { baseline.StandIn = "a twin" }, "", "on a stand-in"},
		"an edge value":       {func(_, row *Conduct) { row.Read[1] = untried }, results.Identical, "not all edge values were compared"},
	} {
		conduct := func() Conduct {
			read := worker.Message{Value: tree.Packed{byte(tree.Null), 0}, Expected: true}
			return Conduct{
				Written: []worker.Message{{Origin: worker.FromValues, Bytes: []byte("a")}, {Origin: worker.FromEdges, Bytes: []byte("b")}},
				Read:    []worker.Message{read, read},
			}
		}
		reference, row := &Reference{Row: "base", Conduct: conduct()}, conduct()
		reference.ChooseInputs()
		test.spoil(&reference.Conduct, &row)
		if c := reference.Judge(row); c.Verdict != test.verdict || !strings.Contains(c.Note(), test.words) {
			t.Errorf("%s: got %q (%s), want %q (%s)", name, c.Verdict, c.Note(), test.verdict, test.words)
		}
	}
}
