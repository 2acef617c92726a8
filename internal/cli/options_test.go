package cli

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestResumeFinishesTheRunInAFile(t *testing.T) {
	inScratch(t)
	serbench(t, 0, "run -s json,gob+stream -w colorgroup --throughput max,1Gbit --compress S2 --time 1ms --batches 6 --save run.json")
	f, err := results.Parse([]byte(read(t, "run.json")))
	if err != nil {
		t.Fatal(err)
	}
	f.Interrupted, f.Workloads[1].Reference = true, nil
	cut, _ := json.Marshal(f)
	if err := os.WriteFile("run.json", cut, 0o600); err != nil {
		t.Fatal(err)
	}

	stdout, _ := serbench(t, 0, "--resume run.json -f csv")
	contains(t, stdout, "size_s2", "colorgroup,gob+stream,decode,ok", ",119.209,")
	if f, err = results.Parse([]byte(read(t, "run.json"))); err != nil || f.Interrupted || len(f.Workloads[1].Reference) != 6 || len(f.Cells) != 8 {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	inScratch(t)
	for line, want := range map[string]string{
		"--compress zstf":        "zstd",
		"--throughput 1G":        "bits or bytes",
		"--scale 0":              "full size",
		"-s json --baseline gob": "among the rows",
		"--resume none.json":     "cannot read",
	} {
		_, stderr := serbench(t, 2, "run "+line)
		contains(t, stderr, want)
	}
}

func TestASavedCheckCanBeReportedButNotResumed(t *testing.T) {
	inScratch(t)
	checked, _ := serbench(t, 0, "check -s json --probes nan --save check.json")
	if reported, _ := serbench(t, 0, "report check.json"); reported != checked {
		t.Errorf("check printed\n%s\nand report\n%s", checked, reported)
	}
	_, stderr := serbench(t, exitUsage, "--resume check.json")
	contains(t, stderr, "holds only probes")
}
