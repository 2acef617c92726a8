package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/serbench/serbench/internal/results"
)

func TestReportFilters(t *testing.T) {
	withSavedRun(t)
	for flags, want := range map[string]string{
		"":                        "json json+reuse gotiny skycoin floor-noop",
		"-w records":              "json json+reuse gotiny skycoin floor-noop",
		"-s JSON":                 "json",
		"-s json --modes reuse":   "json json+reuse",
		"--features text":         "json json+reuse",
		"-s gotiny -s json+reuse": "json+reuse gotiny",
	} {
		stdout, _ := serbench(t, 0, "report run.json -f csv "+flags)
		if got := column(t, stdout, 1); got != want {
			t.Errorf("%q: got %s, want %s", flags, got, want)
		}
	}
	_, stderr := serbench(t, exitUsage, "report run.json -w signedblock")
	contains(t, stderr, `in run.json: unknown workload "signedblock"; use data`)
}

func TestFilteredResultsOpenAndRankAgain(t *testing.T) {
	withSavedRun(t)
	serbench(t, 0, "report run.json -s json -o part.json")
	stdout, _ := serbench(t, 0, "report part.json -f csv")
	if tiers := column(t, stdout, 10); tiers != "1" || strings.Contains(read(t, "part.json"), "gotiny") {
		t.Errorf("want json alone, in tier 1:\n%s", stdout)
	}
}

func TestExtensionPicksTheFormat(t *testing.T) {
	withSavedRun(t)
	for flags, want := range map[string]string{
		"-o a.MD":               "# serbench",
		"-o a.csv":              "workload,row,op,status,ns,ns_low,ns_high,size,alloc_bytes,allocs,tier,note",
		"-output a.bench":       "goos:",
		"-o a.html":             "<!doctype html>",
		"-o a.log":              "serbench ",
		"-o b.csv -f Markdown":  "# serbench",
		"-o -format -format md": "# serbench",
	} {
		stdout, _ := serbench(t, 0, "report run.json "+flags)
		if got := read(t, strings.Fields(flags)[1]); !strings.HasPrefix(got, want) || stdout != "" {
			t.Errorf("%s: got %.40q in the file and %q on standard output", flags, got, stdout)
		}
	}
}

func TestReportNeverOverwritesItsInput(t *testing.T) {
	content := withSavedRun(t)
	_, stderr := serbench(t, exitUsage, "report run.json -s json -o ./run.json")
	contains(t, stderr, "would overwrite run.json")
	if read(t, "run.json") != content {
		t.Error("the results were changed")
	}
}

func TestReportOpensWhatWindowsSaved(t *testing.T) {
	content := strings.ReplaceAll(withSavedRun(t), "\n", "\r\n")
	want, _ := serbench(t, 0, "report run.json")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"crlf": content, "bom": "\ufeff" + content, "utf16": utf16, "gzip": string(results.Gzip([]byte(utf16)))} {
		write(t, name, text)
		if got, _ := serbench(t, 0, "report "+name); got != want {
			t.Errorf("%s gave another report:\n%s", name, got)
		}
	}
}

func TestReportNamesADamagedFile(t *testing.T) {
	content := withSavedRun(t)
	write(t, "cut.json", content[:500])
	_, stderr := serbench(t, exitUsage, "report cut.json")
	contains(t, stderr, "cut.json: the results file is cut short")
}

func TestAnOutputNamedGzIsGzipped(t *testing.T) {
	withSavedRun(t)
	for _, format := range []string{"json", "csv"} {
		want, _ := serbench(t, 0, "report run.json -f "+format)
		name := "out." + format + ".gz"
		serbench(t, 0, "report run.json -o "+name)
		if read(t, name) != string(results.Gzip([]byte(want))) {
			t.Errorf("%s is not the gzipped %s", name, format)
		}
	}
}
