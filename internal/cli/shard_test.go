package cli

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/serbench/serbench/internal/results"
)

// measuredAlike leaves out what differs between two runs of one plan.
var measuredAlike = cmp.Options{
	cmpopts.IgnoreFields(results.File{}, "Started", "Elapsed", "Comparing"),
	cmpopts.IgnoreFields(results.Cell{}, "Memory"),
	cmpopts.IgnoreMapEntries(func(metric string, _ results.Value) bool { return metric == results.RetainedBytes }),
	cmp.Comparer(func(a, b results.Sample) bool { return a.Batch == b.Batch }),
}

// mergeShards splits a run in four, into 1.json to 4.json, and wants them to merge into the whole.
func mergeShards(t *testing.T, flags string) {
	t.Helper()
	inScratch(t)
	line := "-s json -w data,colorgroup " + flags + quick
	serbench(t, 0, line+"--save whole.json")
	for i := 1; i <= 4; i++ { // more than there are workloads
		serbench(t, 0, fmt.Sprintf("%s --shard %d/4 --save %[2]d.json", line, i))
	}
	stdout, _ := serbench(t, 0, "merge 3.json 1.json 4.json 2.json --save merged.json")
	if diff := cmp.Diff(parsed(t, "whole.json"), parsed(t, "merged.json"), measuredAlike); diff != "" {
		t.Error(diff)
	}
	if last, _ := serbench(t, 0, "report"); last != stdout {
		t.Error("the last run is not the merged one")
	}
}

func TestMergedShardsAreTheWholeRun(t *testing.T) {
	mergeShards(t, "")
	for _, name := range []string{"1.json", "3.json"} {
		stdout, _ := serbench(t, 0, "report "+name)
		contains(t, stdout, "This is shard "+name[:1]+"/4")
	}
	for line, want := range map[string]string{
		"merge":               "needs the file of each shard",
		"merge 1.json 3.json": "shards 2/4 and 4/4 are missing",
		"merge whole.json":    "whole.json is a whole run",
		"merge 1.json 2.json 3.json 4.json --save 2.json": "would overwrite 2.json",
		"--shard 0/2": "I from 1 to N",
		"--shard 3/2": "I from 1 to N",
		"--shard 2":   "give I/N",
	} {
		_, stderr := serbench(t, exitUsage, line)
		contains(t, stderr, want)
	}
}

func TestOnlyMergeSaysThatNothingWasTimed(t *testing.T) {
	inScratch(t)
	if code, _, stderr := serbenchWithBroken(t.Context(), "-s broken -w data --shard 1/1 --save 1.json"+quick); code != 0 {
		t.Errorf("the shard gave exit %d: %s", code, stderr)
	}
	serbench(t, exitFailed, "merge 1.json")
}
