package try

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// runGo returns the go command's output, or an error of what it complained of.
func runGo(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := subprocess.Command(ctx, dir, env, "go", args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	switch complaint := brief(stderr.String()); {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return stdout.Bytes(), nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("try compiles your type, but there is no go command on the PATH; install Go from https://go.dev/dl")
	case strings.Contains(complaint, "requires go >="):
		return nil, fmt.Errorf("%s; install that Go, or set GOTOOLCHAIN=auto", complaint)
	case complaint != "":
		return nil, errors.New(complaint)
	}
	return nil, fmt.Errorf("go %s: %w", args[0], err)
}

// brief makes one line of the first few that a tool printed.
func brief(output string) string {
	const mostLines, mostRunes = 5, 600
	var lines []string
	for line := range strings.Lines(output) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "# ") && !strings.HasPrefix(line, "go: downloading ") {
			lines = append(lines, line)
		}
	}
	text := strings.ReplaceAll(strings.Join(lines[:min(len(lines), mostLines)], "; "), ":; ", ": ")
	if runes := []rune(text); len(runes) > mostRunes || len(lines) > mostLines {
		return string(runes[:min(len(runes), mostRunes)]) + " ..."
	}
	return text
}

// unlessCancelled waits for work that cannot be made to stop at once.
func unlessCancelled(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(200 * time.Millisecond): // enough to kill what it has started
	}
	return ctx.Err()
}
