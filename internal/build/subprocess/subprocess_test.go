//go:build unix

package subprocess

import (
	"bufio"
	"context"
	"io"
	"testing"
)

func TestCancellingEndsTheChildrenToo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd := Command(ctx, t.TempDir(), nil, "sh", "-c", "(echo started; sleep 20; echo survived) & wait")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	output := bufio.NewReader(stdout)
	if _, err := output.ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	cancel()
	rest, _ := io.ReadAll(output) // it ends when the last process that holds the pipe does
	if err := cmd.Wait(); err == nil || len(rest) > 0 {
		t.Errorf("it printed %q, and ended with %v", rest, err)
	}
}
