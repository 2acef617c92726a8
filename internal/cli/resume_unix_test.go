//go:build unix

package cli

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// measuring starts a command, and returns when it says that it measures.
func measuring(t *testing.T, line string) (cmd *exec.Cmd, stderr io.Closer) {
	t.Helper()
	cmd = command(t, line)
	pipe, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(pipe).ReadString('\n')
	contains(t, first, "measuring")
	return cmd, pipe
}

func awaitFile(t *testing.T, name string) {
	t.Helper()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat(name); err == nil {
			return
		}
	}
	t.Fatalf("%s was never written", name)
}

// resumeAfter ends a run by a signal, after its first batch, and resumes it from the --save file or as the last run.
func resumeAfter(t *testing.T, death syscall.Signal, save string) {
	t.Helper()
	if death == syscall.SIGHUP && signal.Ignored(death) {
		t.Skip("the command would inherit that the signal is ignored")
	}
	inScratch(t)
	last, err := lastRunPath()
	if err != nil {
		t.Fatal(err)
	}
	line, file, name := "-s json -w colorgroup --time 200ms --batches 16 --ballast 0", last, lastRun
	if death == syscall.SIGPIPE {
		// It dies at its next line of progress, so a quarter of the run must lie ahead however slow the start was.
		line += " --time 1s"
	}
	if save != "" {
		line, file, name = line+" --save "+save, save, save
	}
	cmd, stderr := measuring(t, line)
	awaitFile(t, file)
	if death == syscall.SIGPIPE {
		stderr.Close()
	} else if err := cmd.Process.Signal(death); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err == nil {
		t.Fatal("the command did not die")
	}

	before, err := readFile(file)
	if err != nil || !before.Interrupted {
		t.Fatalf("%+v, %v", before.File, err)
	}
	serbench(t, 0, "--resume "+name)
	after, err := readFile(file)
	if err != nil {
		t.Fatal(err)
	}
	kept, all := before.Cells[0].Samples, after.Cells[0].Samples
	if after.Interrupted || len(kept) == 0 || len(all) != 16 || !slices.Equal(all[:len(kept)], kept) {
		t.Errorf("before: %v\nafter:  %v", kept, all)
	}
	if logs, _ := filepath.Glob(filepath.Join(filepath.Dir(last), "journal", "*")); len(logs) > 0 {
		t.Errorf("%v were left", logs)
	}
}

func TestResumeWorksAfterAKill(t *testing.T) { resumeAfter(t, syscall.SIGKILL, "run.json") }

func TestResumeWorksAfterAClosedPipeWithNoSave(t *testing.T) { resumeAfter(t, syscall.SIGPIPE, "") }

func TestARunThatIsKilledBeforeItsFirstBatchReplacesNothing(t *testing.T) {
	inScratch(t)
	serbench(t, 0, "-s json -w colorgroup --save run.json"+quick)
	earlier := read(t, "run.json")
	cmd, _ := measuring(t, "-s gob -w colorgroup --time 1h --save run.json")
	time.Sleep(300 * time.Millisecond)
	if err := cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	if last, _ := serbench(t, 0, "report -f json"); last != earlier || read(t, "run.json") != earlier {
		t.Error("an earlier run was replaced")
	}
}
