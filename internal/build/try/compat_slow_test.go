//go:build slow

package try

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

// stands checks a row's verdict, and some words of its note.
func stands(t *testing.T, f *results.File, row string, verdict results.Compat, words ...string) {
	t.Helper()
	c := f.Cells[slices.IndexFunc(f.Cells, func(c results.Cell) bool { return c.Row == row })].Compat
	if c.Verdict != verdict {
		t.Errorf("%s is %q (%s), want %s", row, c.Verdict, c.Note(), verdict)
	}
	contains(t, c.Note(), words...)
}

// easyjson reads its own bytes in each case, so only the baseline can show what it changes.
func TestSlowGeneratedCodeIsHeldToTheBaseline(t *testing.T) {
	text, err := os.ReadFile("testdata/cases.txtar")
	must(t, err)
	dir := writeArchive(t, filepath.Join(scratch, "cases"), string(text))
	for name, words := range map[string][]string{
		"stringtag": {`live: json writes "true", the row writes true`, "cannot read your record (stringtag/data.jsonl, line 1)"},
		"number":    {`price: json writes 1.20, the row writes "1.20"`, "json cannot read the row's bytes"},
		"keycase":   {`json reads "Lyon", the row reads ""`},
		"omitzero":  nil,
		"duration":  nil,
	} {
		t.Run(name, func(t *testing.T) {
			s := request(t, dir, "./"+name+".T", "easyjson")
			s.Source.Data = dataFile(dir, name+"/data.jsonl")
			verdict := results.Differs
			if words == nil {
				verdict = results.Identical
			}
			stands(t, measure(t, s).file, "easyjson", verdict, words...)
		})
	}
}

func TestSlowAPodLoadsAndIsCompared(t *testing.T) {
	data, err := filepath.Abs("testdata/pod.json")
	must(t, err)
	r := messageCase{requires: "k8s.io/api/core/v1@v0.31.2", target: "k8s.io/api/core/v1.Pod"}.source(t)
	r.Data = data
	s := request(t, r.Dir, r.Target, "sonic", "jsonv2", "jsonv2+std")
	s.Source, err = source.Open(r)
	must(t, err)
	f := measure(t, s).file
	stands(t, f, "sonic", results.Equivalent, "the order of keys", `the row writes "a && b > c"`)
	stands(t, f, "jsonv2", results.Differs, "metadata.generation: json writes no such key, the row writes 0")
	stands(t, f, "jsonv2+std", results.Identical)
}
