//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func command(t *testing.T, line string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, strings.Fields(line)...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	return cmd
}

func TestCtrlCShowsAndSavesWhatWasMeasured(t *testing.T) {
	inScratch(t)
	cmd := command(t, "-s json -w colorgroup --time 10s --batches 500 --ballast 0 --save run.json")
	var stdout strings.Builder
	cmd.Stdout = &stdout
	stderr, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	awaitFile(t, "run.json") // which the first batch writes
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(stderr)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Fatalf("got %v, want exit 130\n%s", err, rest)
	}
	contains(t, stdout.String(), "The run was interrupted", "fastest")
	if saved, _ := serbench(t, 0, "report run.json"); saved != stdout.String() {
		t.Errorf("the saved run differs:\n%s", saved)
	}
}

func TestOutputGoesThroughLinks(t *testing.T) {
	withSavedRun(t)
	write(t, "old.md", "old")
	for link, target := range map[string]string{"a.md": "old.md", "dangling.md": "new.md", "input.md": "run.json"} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	serbench(t, 0, "report run.json -o a.md")
	serbench(t, 0, "report run.json -o dangling.md")
	contains(t, read(t, "old.md"), "fastest")
	contains(t, read(t, "new.md"), "fastest")
	if info, err := os.Stat("old.md"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("a private file lost its mode: %v, %v", info, err)
	}
	_, stderr := serbench(t, exitUsage, "report run.json -o input.md")
	contains(t, stderr, "would overwrite")
	_, stderr = serbench(t, exitUsage, "-o a.md --save old.md")
	contains(t, stderr, "would both go to")
}

func TestOutputToDevices(t *testing.T) {
	withSavedRun(t)
	serbench(t, 0, "-s json -w colorgroup -o /dev/null --save /dev/null"+quick)

	write(t, "log", "earlier\n")
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	cmd := command(t, "report run.json -o /dev/stdout")
	cmd.Stdout = log
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	contains(t, read(t, "log"), "earlier\nserbench ")
}
