//go:build slow && unix

package cli

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/serbench/serbench/internal/results"
)

func TestSlowResumeWorksAfterAHangUp(t *testing.T) { resumeAfter(t, syscall.SIGHUP, "run.json.gz") }

func TestSlowShardsMergeWithProbes(t *testing.T) { mergeShards(t, "--check") }

func TestSlowShardsMergeWithLinks(t *testing.T) { mergeShards(t, "--throughput max,1000") }

func TestSlowAResumedShardIsStillOne(t *testing.T) {
	inScratch(t)
	for i := 1; i <= 3; i++ {
		name := fmt.Sprint(i, ".json")
		serbench(t, 0, fmt.Sprintf("-s json -w data --check %s --shard %d/3 --save %s", quick, i, name))
		whole := parsed(t, name)
		rewrite(t, name, name, func(f *results.File) { f.Interrupted, f.Checks = true, nil })
		serbench(t, 0, "--resume "+name)
		if diff := cmp.Diff(whole, parsed(t, name), measuredAlike); diff != "" {
			t.Errorf("shard %d:\n%s", i, diff)
		}
	}
}
