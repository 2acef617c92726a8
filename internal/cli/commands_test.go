package cli

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/runner"
)

func TestList(t *testing.T) {
	for line, want := range map[string]string{
		"list serializers":                    "ugorji-msgpack",
		"list serializers --modes all":        "ugorji-msgpack+array+reuse",
		"list serializers JSON":               "json+reuse",
		"list serializers *":                  "encoding/json",
		"list serializers -s json -f md":      "| json | json | encoding/json |",
		"list workloads":                      "signedblock",
		"list features":                       "fixbuf",
		"list serializers --features unsafe":  "+unsafe",
		"list workloads -f csv":               "colorgroup,records,yes,",
		"list serializers -s gob -format csv": "gob,gob,encoding/gob,",
	} {
		stdout, _ := serbench(t, 0, line)
		contains(t, stdout, want)
		if !strings.Contains(line, " -f") {
			checkWidth(t, stdout)
		}
	}
	for _, what := range []string{"serializers", "workloads", "features"} {
		stdout, _ := serbench(t, 0, "list -f json "+what)
		var items []struct{ Name string }
		if err := json.Unmarshal([]byte(stdout), &items); err != nil || items[0].Name == "" {
			t.Errorf("%s: %v in\n%s", what, err, stdout)
		}
	}
}

func checkWidth(t *testing.T, text string) {
	t.Helper()
	for line := range strings.Lines(text) {
		if uniseg.StringWidth(line) > 100 {
			t.Errorf("wider than 100 columns: %s", line)
		}
	}
}

func TestDump(t *testing.T) {
	stdout, _ := serbench(t, 0, "dump -s JSON -w colorgroup")
	if len(stdout) != 65 || !json.Valid([]byte(stdout)) {
		t.Errorf("got %q, want the 65 bytes of JSON alone", stdout)
	}
	first, _ := serbench(t, 0, "dump -s json -w data")
	if second, _ := serbench(t, 0, "dump -s json -w data --seed 2"); first == second {
		t.Error("the seed changed nothing")
	}
	code, stdout, stderr := serbenchWithBroken(t.Context(), "dump -s broken -w data")
	if code != exitFailed || stdout != "" || !strings.Contains(stderr, "out of order") {
		t.Errorf("a broken row gave exit %d, %q and %q", code, stdout, stderr)
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"-s json,Go":           "json,gob\n",
		"run --modes re":       "reuse\n",
		"report --features bi": "binary\n",
		"dump -w sig":          "signedblock\n",
		"-w rec":               "records\n",
		"-f b":                 "bench\n",
		"--gc o":               "off\n",
		"list serializers xm":  "xml\n",
		"rep":                  "report",
	} {
		stdout, _ := serbench(t, 0, cobra.ShellCompRequestCmd+" "+typed)
		contains(t, stdout, want)
	}
	stdout, _ := serbench(t, 0, "completion bash")
	contains(t, stdout, "__start_serbench")
}

func TestVersion(t *testing.T) {
	if stdout, _ := serbench(t, 0, "-version"); stdout != "serbench "+version()+"\n" {
		t.Errorf("got %q", stdout)
	}
}

func TestHelpFitsAndTheManualHasEveryFlag(t *testing.T) {
	manual := read(t, "../../docs/cli.md")
	for _, command := range []string{"", "run", "report", "compare", "merge", "list", "dump"} {
		stdout, _ := serbench(t, 0, command+" -help")
		contains(t, stdout, "Examples:")
		checkWidth(t, stdout)
		cmd, _, err := program().app(io.Discard, io.Discard).rootCommand().Find(strings.Fields(command))
		if err != nil {
			t.Fatal(err)
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(manual, "`--"+f.Name) {
				t.Errorf("docs/cli.md lacks --%s", f.Name)
			}
		})
	}
}

func TestProgress(t *testing.T) {
	var plain, screen strings.Builder
	bar := &progress{w: &screen, terminal: true, width: 60}
	lines := newProgress(&plain)
	for percent := range 101 {
		now := runner.Progress{Phase: "timing", Done: float64(percent) / 100, Left: time.Duration(100-percent) * time.Second}
		bar.show(now)
		lines.show(now)
	}
	bar.clear()
	if want := "serbench: timing, 25%, 1m15s left\nserbench: timing, 50%, 50s left\nserbench: timing, 75%, 25s left\n"; plain.String() != want {
		t.Errorf("a pipe got\n%s", plain.String())
	}
	contains(t, screen.String(), "█░", "50%, 50s left")
	for frame := range strings.SplitSeq(screen.String(), "\r") {
		if uniseg.StringWidth(frame) >= bar.width {
			t.Errorf("%q would wrap", frame)
		}
	}
}
