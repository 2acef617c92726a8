package cli

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

func TestRunReportsSavesAndKeeps(t *testing.T) {
	inScratch(t)
	stdout, stderr := serbench(t, 0, "-s JSON,gob,floor-noop -w ColorGroup --save run.json"+quick)
	contains(t, stdout, "fastest", "json, 65B", "round trip", "floor-noop")
	contains(t, stderr, "measuring 3 rows on 1 workload")
	if strings.ContainsAny(stdout+stderr, "\x1b\r█") {
		t.Errorf("a pipe got more than plain text:\n%s%s", stdout, stderr)
	}
	for _, again := range []string{"report", "report run.json"} {
		if got, _ := serbench(t, 0, again); got != stdout {
			t.Errorf("%s differs from the run:\n%s", again, got)
		}
	}
	if got, _ := serbench(t, 0, "report -f json"); got != read(t, "run.json") {
		t.Error("-f json is not the results file")
	}
}

func TestRunPassesSettingsOn(t *testing.T) {
	inScratch(t)
	stdout, _ := serbench(t, 0, "run -serializers=json -full -workloads data -format json -time 2ms -seed 7 -batches 7 "+
		"-gomaxprocs 2 -ballast 1MiB -gc off -timeout 20s -memory-limit 512MiB")
	f, err := results.Parse([]byte(stdout))
	if err != nil {
		t.Fatal(err)
	}
	want := results.Settings{
		Seed: 7, Time: 2 * time.Millisecond, Batches: 7, Slice: f.Settings.Slice, Procs: 2,
		Ballast: 1 << 20, Timeout: 20 * time.Second, MemoryLimit: 512 << 20, Check: true,
	}
	if !reflect.DeepEqual(f.Settings, want) || f.Serbench == "" || len(f.Workloads) != 1 || f.Rows[1].Name != "json+reuse" {
		t.Errorf("got %+v, rows %v and release %q", f.Settings, f.Rows, f.Serbench)
	}
}

func TestExitCodeSaysWhetherAnythingWasTimed(t *testing.T) {
	inScratch(t)
	for rows, want := range map[string]int{"broken,json": 0, "broken": 1, "broken,floor-copy": 1, "floor-noop": 0} {
		code, stdout, stderr := serbenchWithBroken(t.Context(), "-w colorgroup -s "+rows+quick)
		if code != want {
			t.Errorf("%s: exit %d, want %d\n%s", rows, code, want, stderr)
		}
		if strings.Contains(rows, "broken") {
			contains(t, stdout, "out of order")
		}
	}
}

func TestInterruptWithNothingMeasuredReplacesNothing(t *testing.T) {
	content := withSavedRun(t)
	write(t, "old.md", "old")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if code, _, stderr := serbenchWithBroken(ctx, "--save run.json -o old.md"); code != exitInterrupted {
		t.Errorf("exit %d: %s", code, stderr)
	}
	if read(t, "run.json") != content || read(t, "old.md") != "old" {
		t.Error("an earlier file was replaced")
	}
	_, stderr := serbench(t, exitUsage, "report")
	contains(t, stderr, "there is no last run")
}

func TestLosingTheLastRunIsOnlyAWarning(t *testing.T) {
	inScratch(t)
	path, err := lastRunPath()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		t.Fatal(err)
	}
	stdout, stderr := serbench(t, 0, "-s json -w colorgroup"+quick)
	contains(t, stdout, "fastest")
	contains(t, stderr, "warning: this run could not be kept")
}

func TestBadUsageIsRefusedBeforeMeasuring(t *testing.T) {
	inScratch(t)
	for line, want := range map[string]string{
		"-s jsno":                       "did you mean json",
		"-s ,":                          "at least one name",
		"-s json gob":                   `unexpected argument "gob"`,
		"-w colourgroup":                "did you mean colorgroup?",
		"--modes resue":                 "did you mean reuse?",
		"--features text,binary":        "none of the selected rows",
		"-f cvs":                        "did you mean csv?",
		"-workload data":                "did you mean --workloads?",
		"--formt md":                    "did you mean --format?",
		"run --zzzzzzzz":                "`serbench run --help` shows them all",
		"-s zzzzzzzz":                   "`serbench list serializers` shows them all",
		"-s zzzzzzzz+raw":               "`serbench list serializers --modes all` shows them all",
		"-x":                            "serbench --help",
		"reprot":                        "did you mean report?",
		"reprot -f md":                  "did you mean report?",
		"--time 150":                    "with its unit",
		"--time -1s":                    "with its unit",
		"--timeout 0":                   "with its unit",
		"--batches 5":                   "from 6",
		"--gomaxprocs 0":                "from 1",
		"--seed -1":                     "from 0 up",
		"--gc maybe":                    "on or off",
		"--ballast 16":                  "with its unit",
		"--ballast 1GiB":                "leaves no room",
		"--memory-limit 0":              "leaves no room",
		"--save=":                       "give a file's name",
		"-o missing/out.md":             "cannot write missing/out.md",
		"-o out.md --save missing/a":    "cannot write missing/a",
		"-o .":                          "it is a folder",
		"-o out.json --save ./out.json": "would both go to",
		"--save stdout":                 "would both go to",
		"list":                          "needs one of: features, serializers, workloads",
		"list serialisers":              "did you mean serializers?",
		"list features -f bench":        `unknown format "bench"`,
		"completion tcsh":               "unknown command",
		"dump -s json":                  "needs a row and a workload",
		"dump -s json,gob -w data":      "takes one row",
		"dump -s json -w message-*":     "takes one workload",
		"report missing.json":           "cannot read missing.json",
		"report a.json b.json":          `unexpected argument "b.json"`,
		"-s \x1b[2J":                    `\x1b`,
	} {
		stdout, stderr := serbench(t, exitUsage, line)
		contains(t, stderr, want)
		if stdout != "" || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: want one line of error alone, got\n%s%s", line, stdout, stderr)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("refused commands left %v behind", left)
	}
}
