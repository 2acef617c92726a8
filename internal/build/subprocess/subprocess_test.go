//go:build unix

package subprocess

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"testing"
)

const family = "(echo started; sleep 20; echo survived) & wait"

// leavesNothing ends a family of processes once it has started to write to the pipe.
func leavesNothing(t *testing.T, start func(pipe *os.File), end func()) {
	t.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	start(writer)
	output := bufio.NewReader(reader)
	if line, _ := output.ReadString('\n'); line != "started\n" {
		t.Fatalf("it printed %q", line)
	}
	end()
	writer.Close()
	if rest, _ := io.ReadAll(output); len(rest) > 0 { // it ends when the last process that holds the pipe does
		t.Errorf("it printed %q", rest)
	}
}

func TestCancellingEndsTheChildrenToo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd, ended := Command(ctx, t.TempDir(), nil, "sh", "-c", family), make(chan error)
	leavesNothing(t, func(pipe *os.File) {
		cmd.Stdout = pipe
		go func() { ended <- cmd.Run() }()
	}, func() {
		cancel()
		if <-ended == nil {
			t.Error("it ended well")
		}
	})
}

func TestAKillOfThisProcessEndsThemAll(t *testing.T) {
	const asParent = "SERBENCH_TEST_AS_PARENT"
	if os.Getenv(asParent) != "" {
		cmd := Command(t.Context(), "", nil, "sh", "-c", family)
		cmd.Stdout = os.Stdout
		t.Fatal(cmd.Run())
	}
	parent := exec.Command(os.Args[0], "-test.run="+t.Name())
	parent.Env = append(os.Environ(), asParent+"=1")
	leavesNothing(t, func(pipe *os.File) {
		parent.Stdout = pipe
		if err := parent.Start(); err != nil {
			t.Fatal(err)
		}
	}, func() {
		_ = parent.Process.Kill()
		_ = parent.Wait()
	})
}
