package recommend

import (
	"testing"

	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
)

func (f *fixture) stands(c results.Compatibility) *fixture {
	c.Baseline = "json"
	return f.each(func(cell *results.Cell) { cell.Compat = c })
}

func TestADropInIsOnlyWhatWasShownToBeOne(t *testing.T) {
	differs := results.Compatibility{Verdict: results.Differs, Remarks: []results.Remark{{Kind: results.Differing, Text: "Live is not quoted"}}}
	f := newFixture().add("json", 2000, 2000, 100).stands(results.Compatibility{Verdict: results.Identical}).
		add("sonic+std", 600, 600, 100).zstd(1, 1).stands(results.Compatibility{Verdict: results.Equivalent}).
		add("easyjson", 500, 500, 100).zstd(1, 1).stands(differs)
	f.Rows[1].Setup = "var api = sonic.ConfigStd"
	a := f.advise(t, Needs{Optimize: goalCPU, Reads: 1, Require: []string{requirement.Exact}})
	wins(t, a, "easyjson")
	says(t, a, "it differs from encoding/json: Live is not quoted", "with --require drop-in, sonic+std wins", "it is no drop-in")

	f.add("jx", 400, 400, 100).stands(results.Compatibility{}).add("benc", 100, 100, 40).stands(results.Compatibility{Migration: true})
	says(t, f.advise(t, Needs{Optimize: goalCPU, Reads: 1}), "all stored bytes must change")
	a = f.advise(t, requiring(requirement.DropIn))
	wins(t, a, "sonic+std")
	says(t, a, "equivalent to encoding/json", "var api = sonic.ConfigStd", "a migration to another format", "not checked against json", "differs from json")
}

func TestDropInsWithoutATimeComeBeforeARowThatDiffers(t *testing.T) {
	identical := results.Compatibility{Verdict: results.Identical}
	f := newFixture().add("json", 1, 1, 1).stands(identical).status(results.Wrong, "Tax changed").
		add("sonic", 1, 1, 1).stands(identical).status(results.Wrong, "Tax changed").
		add("easyjson", 500, 500, 100).stands(results.Compatibility{Verdict: results.Differs})
	for _, n := range []Needs{DefaultNeeds(), requiring(requirement.DropIn)} {
		a := f.advise(t, n)
		says(t, a, "read and write as encoding/json does: sonic.", "itself wrong (Tax changed)")
		if first, second := a.verdict()[0], a.verdict()[1]; first.Label != "drop-in" || second.Label == "use" {
			t.Errorf("the answer begins with %+v and %+v", first, second)
		}
	}
	says(t, f.advise(t, DefaultNeeds()), "easyjson, if its readers and stored bytes can change")
}

func TestWhatADropInLosesOnARewriteIsInTheAnswer(t *testing.T) {
	drops := results.Compatibility{Verdict: results.Identical, Remarks: []results.Remark{{Kind: results.Rewrite, Text: "it drops unknown fields"}}}
	f := newFixture().add("json", 2000, 2000, 100).stands(results.Compatibility{Verdict: results.Identical}).
		add("gogo", 500, 500, 100).stands(drops).add("easyproto", 501, 501, 100).stands(drops)
	says(t, f.advise(t, requiring(requirement.DropIn)), "on these values but it drops unknown fields", "easyproto (differs on a rewrite)")
}
