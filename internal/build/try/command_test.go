package try

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// installed returns a command line of the real binary, which has only its embedded sources.
func installed(t *testing.T, dir, line string) *exec.Cmd {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	binary := filepath.Join(scratch, "serbench.exe")
	_, err := runGo(t.Context(), "../../..", os.Environ(), "build", "-ldflags=-s -w", "-o", binary, ".")
	must(t, err)

	cmd := exec.CommandContext(t.Context(), binary, strings.Fields(line)...)
	cmd.Dir, cmd.Env = dir, os.Environ()
	// Moving the user's cache folder must not move the go command's.
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"} {
		value, err := runGo(t.Context(), dir, os.Environ(), "env", name)
		must(t, err)
		cmd.Env = append(cmd.Env, name+"="+strings.TrimSpace(string(value)))
	}
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		cmd.Env = append(cmd.Env, name+"="+filepath.Join(scratch, "home"))
	}
	return cmd
}

func TestTheInstalledCommand(t *testing.T) {
	cmd := installed(t, shop(t), "try ./internal/order.Session --data - --peek user --compress zstd -s json,protobuf -f json --time 1ms --batches 6")
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(`{"User":"ann"}`), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	file, err := results.Parse(output)
	must(t, err)
	outcome{file: file}.expect(t, "protobuf", results.OK)
	contains(t, stderr.String(), "generating protobuf", "warning: left out for every row: Secret")
	contains(t, strings.Join(file.Workloads[0].Warnings, ""), "Secret")
	contains(t, file.Workloads[0].Peek, "User")
}

func TestTheResultsNeverOverwriteTheData(t *testing.T) {
	cmd := installed(t, shop(t), "try ./internal/order.Lines --data lines.json -o ./lines.json")
	output, _ := cmd.CombinedOutput()
	if contains(t, string(output), "would overwrite"); cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("exit %d", cmd.ProcessState.ExitCode())
	}
}

func TestASampleNeedsNoModule(t *testing.T) {
	dir := t.TempDir()
	cmd := installed(t, dir, "try - --emit out -s json,msgp -f json --time 1ms --batches 6")
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(`{"id":18446744073709551615,"a":{"b":1}} {"id":0,"a":null} {"id":1}`), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	file, err := results.Parse(output)
	must(t, err)
	outcome{file: file}.expect(t, "msgp", results.OK)
	outcome{file: file}.expect(t, "json", results.Lossy) // it reads null as absent

	for name, want := range map[string]string{"sample/sample.go": "uint64", "msgp/codecs.go": `"example.com/generated/sample"`} {
		text, err := os.ReadFile(filepath.Join(dir, "out", name))
		must(t, err)
		contains(t, string(text), want)
	}
}
