package subprocess

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// Go returns the go command's output, or an error of what it complained of.
func Go(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := Command(ctx, dir, env, "go", args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	switch complaint := Brief(stderr.String()); {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return output, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("this needs to compile code, but there is no go command on the PATH; install Go from https://go.dev/dl")
	case strings.Contains(complaint, "requires go >="):
		return nil, fmt.Errorf("%s; install that Go, or set GOTOOLCHAIN=auto", complaint)
	case complaint != "":
		return nil, errors.New(complaint)
	}
	return nil, fmt.Errorf("go %s: %w", args[0], err)
}

// Brief makes one line of the first few that a tool printed.
func Brief(output string) string {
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
