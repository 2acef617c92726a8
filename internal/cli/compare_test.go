package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func parsed(t *testing.T, name string) *results.File {
	t.Helper()
	f, err := results.Parse([]byte(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// rewrite saves a changed copy of a results file.
func rewrite(t *testing.T, from, to string, change func(*results.File)) {
	t.Helper()
	f := parsed(t, from)
	change(f)
	data, err := json.Marshal(f)
	if err != nil {
		t.Fatal(err)
	}
	write(t, to, string(data))
}

func TestCompare(t *testing.T) {
	content := withSavedRun(t)
	rewrite(t, "run.json", "slow.json", func(f *results.File) {
		for _, c := range f.Cells {
			for i := range c.Samples {
				if c.Row == "json" {
					c.Samples[i].Time *= 3
				}
			}
		}
	})
	stdout, _ := serbench(t, 0, "compare run.json run.json")
	contains(t, stdout, "No regression")
	checkWidth(t, stdout)

	stdout, _ = serbench(t, exitFailed, "compare run.json slow.json")
	contains(t, stdout, "slower", "+200%")
	checkWidth(t, stdout)
	_, stderr := serbench(t, exitFailed, "compare run.json slow.json -o comment.md")
	contains(t, stderr, "json is slower")
	contains(t, read(t, "comment.md"), "### Regressions")
	stdout, _ = serbench(t, exitFailed, "compare run.json slow.json -f json")
	contains(t, stdout, `"regressed": true`)

	serbench(t, 0, "compare run.json slow.json -threshold 250%")
	stdout, _ = serbench(t, 0, "compare slow.json run.json -s JSON -f csv")
	if rows, effects := column(t, stdout, 1), column(t, stdout, 3); rows != "json" || effects != "improvement" {
		t.Errorf("got the rows %q and the effects %q", rows, effects)
	}

	for line, want := range map[string]string{
		"run.json":                           "needs two files",
		"run.json slow.json third.json":      "unexpected argument",
		"- -":                                "only one file",
		"run.json slow.json --threshold 10":  "write 10% or 1000%",
		"run.json slow.json --threshold 0.1": "write 0.1% or 10%",
		"run.json slow.json --threshold -5%": "0 or more",
		"run.json slow.json -s nope":         "nope",
		"run.json slow.json -o run.json":     "would overwrite run.json",
	} {
		_, stderr := serbench(t, exitUsage, "compare "+line)
		contains(t, stderr, want)
	}
	if read(t, "run.json") != content {
		t.Error("compare changed a file that it read")
	}
}

func TestEveryCommandExplainsABadResultsFile(t *testing.T) {
	content := withSavedRun(t)
	write(t, "empty.json", "")
	write(t, "cut.json", content[:len(content)/2])
	write(t, "stub.json", content[:12])
	write(t, "foreign.json", `{"format": "other", "version": 1}`)
	write(t, "report.txt", "serbench devel\n")
	rewrite(t, "run.json", "newer.json", func(f *results.File) { f.Version++ })

	lines := []string{"report BAD", "recommend BAD", "compare BAD run.json", "compare run.json BAD", "merge BAD", "run --resume BAD"}
	for _, cmd := range program().app(nil, nil).rootCommand().Commands() {
		reads := slices.ContainsFunc([]string{"RESULTS", "OLD", "FILE"}, func(word string) bool { return strings.Contains(cmd.Use, word) })
		if reads && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, cmd.Name()) }) {
			t.Errorf("%s reads a file, and is not tried here", cmd.Name())
		}
	}
	for name, want := range map[string]string{
		"empty.json": "is empty", "cut.json": "cut short", "stub.json": "cut short", "foreign.json": "not a serbench results file",
		"report.txt": "not a serbench results file", "newer.json": "use a newer serbench",
	} {
		for _, line := range lines {
			stdout, stderr := serbench(t, exitUsage, strings.Replace(line, "BAD", name, 1))
			if contains(t, stderr, name+": ", want); stdout != "" {
				t.Errorf("%s on %s wrote %q", line, name, stdout)
			}
		}
	}
}
