package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestRecommendRunsTheProbesThatItLacks(t *testing.T) {
	inScratch(t)
	serbench(t, 0, "-s json,gotiny -w colorgroup --save run.json"+quick)
	saved := read(t, "run.json")
	const needs = " --optimize size --require add-field"

	stdout, stderr := serbench(t, 0, "recommend run.json -f json"+needs)
	var advice struct {
		Winner string
		Ties   []string
	}
	if err := json.Unmarshal([]byte(stdout), &advice); err != nil || advice.Winner != "json" || advice.Ties == nil {
		t.Errorf("got %+v, %v", advice, err)
	}
	contains(t, stderr, "checking 2 rows")
	if read(t, "run.json") != saved {
		t.Error("the user's file was changed")
	}

	stdout, stderr = serbench(t, 0, "recommend"+needs)
	contains(t, stdout+stderr, "gotiny", "add-field/old-reader", "checking 2 rows")
	if _, stderr = serbench(t, 0, "recommend"+needs); stderr != "" {
		t.Errorf("the last run did not keep its probes: %s", stderr)
	}

	serbench(t, 0, "report -s gotiny -o part.json")
	stdout, _ = serbench(t, 1, "recommend part.json"+needs)
	contains(t, stdout, "without add-field, gotiny")
}

func TestRecommendRefuses(t *testing.T) {
	withSavedRun(t)
	for flags, want := range map[string]string{
		"--require exakt":       "did you mean exact?",
		"--allow native":        "unsafe, reuse or stream",
		"--bandwidth 1G":        "bits or bytes",
		"--reads-per-write NaN": "give a number",
		"--rate 5/fortnight":    "writes per second",
		"-w nothing":            "unknown workload",
		"-o run.json":           "would overwrite",
	} {
		_, stderr := serbench(t, 2, "recommend run.json "+flags)
		contains(t, stderr, want)
	}
}

func TestParseWrites(t *testing.T) {
	for text, want := range map[string]float64{"5000": 5000, "20k/s": 20000, "3.6M/h": 1000, "30/min": 0.5} {
		if got, err := parseWrites(text); got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestBriefAdviceKeepsDataClean(t *testing.T) {
	f, err := results.Parse([]byte(withSavedRun(t)))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		format, file, save string
		onStdout           bool
	}{
		{formatText, standardOutput, "", true},
		{formatMarkdown, standardOutput, "", true},
		{formatCSV, standardOutput, "", false},
		{formatText, "report.txt", standardOutput, false},
	} {
		var stdout, stderr strings.Builder
		m := &measurement{app: &app{stdout: &stdout, stderr: &stderr}}
		if err := m.openOutputs(measureFlags{output: outputFlags{c.format, c.file, reportFormats}, save: c.save}); err != nil {
			t.Fatal(err)
		}
		if err := m.adviseBriefly(f); err != nil {
			t.Fatal(err)
		}
		if (stdout.Len() > 0) != c.onStdout || (stderr.Len() > 0) == c.onStdout {
			t.Errorf("%+v: stdout %q, stderr %q", c, stdout.String(), stderr.String())
		}
	}
}
