package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

func checked() *results.File {
	odd := map[string]results.Check{
		"json nan":               {Outcome: results.OutcomeError, Detail: "encode: no NaN"},
		"json rename/old-reader": {Outcome: results.OutcomeChanged, Detail: "Items[0].Count: want 3, got 0"},
		"json truncated":         {Outcome: results.OutcomeError, Detail: "of 9 inputs: 9 error"},
		"json damaged-byte":      {Outcome: results.OutcomeAccepted, Detail: "of 36 inputs: 30 error, 6 accepted"},
		"other+raw nan":          {Outcome: results.OutcomeError, Detail: "encode: no NaN"},
		"other+raw nil-map":      {Outcome: results.OutcomeUnsupported, Detail: "it has no maps"},
		"other+raw nul":          {Outcome: results.OutcomePanic, Detail: "=a|b \x1b[31m<b>"},
		"other+raw deep-list":    {Outcome: results.OutcomeCrashed, Detail: "stack overflow"},
		"other+raw stable-bytes": {Outcome: results.OutcomeKept, Detail: "tried without a map"},
		"other+raw truncated":    {Outcome: results.OutcomePanic, Detail: "of 4 inputs: 4 panic"},
		"other+raw damaged-byte": {Outcome: results.OutcomeTimeout, Detail: "of 16 inputs: 15 error, 1 timeout"},
	}
	f := &results.File{}
	for _, row := range []string{"json", "other+raw"} {
		for _, name := range probe.Names() {
			c, ok := odd[row+" "+name]
			if !ok {
				c.Outcome = results.OutcomeKept
			}
			c.Row, c.Probe = row, name
			f.Checks = append(f.Checks, c)
		}
	}
	return f
}

func TestGoldenChecks(t *testing.T) {
	checkGolden(t, map[string][]byte{
		"checks.txt": ChecksText(checked(), document.Style{}),
		"checks.md":  ChecksMarkdown(checked()),
		"checks.csv": ChecksCSV(checked()),
	})
}

func TestChecksFit(t *testing.T) {
	f := checked()
	for _, name := range probe.Names() {
		f.Checks = append(f.Checks, results.Check{Row: "ugorji-msgpack+array+codegen+reuse+unsafe", Probe: name, Outcome: "from a later release"})
	}
	for _, style := range []document.Style{{}, onTerm, {Width: 80}, {Width: 60}} {
		for line := range strings.Lines(colours.ReplaceAllString(string(ChecksText(f, style)), "")) {
			if width := uniseg.StringWidth(line); width > widthOf(style) {
				t.Errorf("%+v: %d columns: %s", style, width, line)
			}
		}
	}
}

func TestEachGroupOfProbesHasATable(t *testing.T) {
	all := matrices(checked())
	for i, g := range probe.Groups() {
		var titles []string
		for _, c := range all[i].Table.Columns[1:] {
			titles = append(titles, c.Title)
		}
		if diff := cmp.Diff(g.Probes, titles); diff != "" {
			t.Errorf("%s has other probes than %s:\n%s", all[i].Title, g.Name, diff)
		}
	}
}

func TestNoChecksRenderAsNothing(t *testing.T) {
	if got := append(ChecksText(&results.File{}, document.Style{}), ChecksMarkdown(&results.File{})...); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}
