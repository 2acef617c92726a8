// Package subprocess runs compilers and generators so that none outlives the command, however that ends.
package subprocess

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A Cmd is a program that Run ends, with its children, when its context is cancelled or
// this process dies. Windows has no such guard, but there Ctrl-C reaches every process of the console.
type Cmd struct{ *exec.Cmd }

// Command returns a program to run in dir. A nil env stands for this process's own.
func Command(ctx context.Context, dir string, env []string, program string, args ...string) Cmd {
	if env == nil {
		env = os.Environ()
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = dir, append(slices.Clip(env), "PWD="+dir)
	cmd.WaitDelay = 200 * time.Millisecond
	return Cmd{cmd}
}

// Output runs the program and returns its standard output.
func (c Cmd) Output() ([]byte, error) {
	var stdout bytes.Buffer
	c.Stdout = &stdout
	err := c.Run()
	return stdout.Bytes(), err
}
