package main

import (
	"bufio"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// command returns a command line of serbench, which this test binary stands in for. It has only its embedded sources.
func (u *user) command(t *testing.T, line string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, strings.Fields(line)...)
	cmd.Dir, cmd.Env = u.dir, slices.Concat(u.env, []string{asCommand + "=1", "PWD=" + u.dir})
	return cmd
}

// expect runs a command line that must exit with the code.
func (u *user) expect(t *testing.T, code int, line, stdin string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd := u.command(t, line)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		t.Fatalf("serbench %s: %v, want exit %d\n%s", line, err, code, &errs)
	}
	return out.String(), errs.String()
}

// startUntil starts a command line, and returns once it has said the word.
func (u *user) startUntil(t *testing.T, line, word string) *exec.Cmd {
	t.Helper()
	cmd := u.command(t, line)
	stderr, err := cmd.StderrPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatalf("cannot start serbench %s", line)
	}
	var said []string
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		said = append(said, lines.Text())
		if strings.Contains(lines.Text(), word) {
			return cmd
		}
	}
	t.Fatalf("serbench %s never said %q: %q", line, word, said)
	return nil
}

func wantStatuses(t *testing.T, output string, want map[string]results.Status) *results.File {
	t.Helper()
	f, err := results.Parse([]byte(output))
	if err != nil {
		t.Fatal(err)
	}
	for row, status := range want {
		if i := slices.IndexFunc(f.Cells, func(c results.Cell) bool { return c.Row == row }); i < 0 || f.Cells[i].Status != status {
			t.Errorf("%s is not %s in %.3000s", row, status, output)
		}
	}
	return f
}

func TestTryOnAType(t *testing.T) {
	u := newUser(t)
	u.write(t, "session.go", "package shop\n\ntype Session struct {\n\tID int64\n\tUser string\n\tSecret string `json:\"-\"`\n}\n")
	stdout, stderr := u.expect(t, 0, "try Session --data - --peek user --compress zstd -s json,protobuf -f json --time 1ms --batches 6", `{"ID":1,"User":"ann"}`)
	w := wantStatuses(t, stdout, map[string]results.Status{"protobuf": results.OK}).Workloads[0]
	wantAll(t, "standard error", stderr, []string{"generating protobuf", "warning: left out for every row: Secret"})
	wantAll(t, "the workload", w.Peek+" "+strings.Join(w.Warnings, ""), []string{"User", "Secret"})
}

func TestASampleNeedsNoModule(t *testing.T) {
	u := newUser(t)
	u.dir = t.TempDir()
	stdout, _ := u.expect(t, 0, "try - --emit out -s json,msgp -f json --time 1ms --batches 6", `{"id":18446744073709551615,"a":{"b":1}} {"id":0,"a":null} {"id":1}`)
	wantStatuses(t, stdout, map[string]results.Status{"msgp": results.OK, "json": results.Lossy}) // json reads null as absent
	wantAll(t, "the type", u.read(t, "out/sample/sample.go"), []string{"uint64"})
	wantAll(t, "the codecs", u.read(t, "out/msgp/codecs.go"), []string{`"example.com/generated/sample"`})
}

func TestASampleGivesItsType(t *testing.T) {
	u := newUser(t)
	u.write(t, "events.json", "\ufeff[{\"n\":1},\r\n{\"n\":2.5}]")
	many, _ := u.expect(t, 0, "try events.json --show-type", "")
	whole, _ := u.expect(t, 0, "try events.json --show-type --whole", "")
	if !strings.Contains(many, "N float64") || strings.Contains(many, "[]") || !strings.Contains(whole, "[]") {
		t.Errorf("as many messages:\n%s\nas one:\n%s", many, whole)
	}
	if _, stderr := u.expect(t, 0, "try events.json --show-type -o events.go", ""); stderr != "" || u.read(t, "events.go") != many {
		t.Errorf("writing the type to a Go file: %s", stderr)
	}
}

func TestTryRefusesBeforeItBuilds(t *testing.T) {
	u := newUser(t)
	for line, want := range map[string]string{
		"./missing.Type --whole":                      "--whole does nothing",
		"Order --data orders.jsonl --func Samples":    "leave one out",
		"response.json --func Samples":                "gives its own values",
		"Order --show-type":                           "names a Go type",
		"missing.json":                                "cannot read missing.json",
		"Order --data orders.jsonl -o ./orders.jsonl": "would overwrite",
		"response.json -o response.json":              "would overwrite",
		"response.json --save response.json":          "would overwrite",
		"response.json --cpuprofile response.json":    "would overwrite",
		"response.json --memprofile response.json":    "would overwrite",
	} {
		_, stderr := u.expect(t, 2, "try -s json "+line, "")
		wantAll(t, line, stderr, []string{want})
	}
}

// filesWith returns the files in the user's home that hold the text.
func filesWith(text string) (names []string) {
	_ = filepath.WalkDir(home, func(name string, _ fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(name); bytes.Contains(data, []byte(text)) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// The workspace holds all that the compiler was given, so what is not there is not in Go's cache either.
func TestTheNextCommandRemovesTheValuesOfAKilledOne(t *testing.T) {
	const secret = "a-patient's-name"
	u := newUser(t)
	u.write(t, "patients.json", `{"name":"`+secret+`","byBed":{"1":"`+secret+`"}}`)
	cmd := u.startUntil(t, "try patients.json -s json,protobuf --time 1h", "measuring")
	u.expect(t, 0, "--version", "")
	if filesWith(secret) == nil {
		t.Error("the values of a live command were removed")
	}
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	u.expect(t, 0, "list workloads", "")
	if left := filesWith(secret); left != nil {
		t.Errorf("the values are still in %q", left)
	}
}

func TestCtrlCWhileBuilding(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C")
	}
	u := newUser(t)
	u.write(t, "hang.go", "package shop\n\nimport \"time\"\n\ntype T struct{ N int }\n\nfunc Hangs() []T { time.Sleep(time.Hour); return nil }\n")
	cmd := u.startUntil(t, "try T --func Hangs --timeout 1h", "loading")
	_ = cmd.Process.Signal(os.Interrupt)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
}
