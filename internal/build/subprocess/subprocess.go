// Package subprocess starts compilers and generators so that none outlives a cancelled command.
package subprocess

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"time"
)

// Command returns one that takes its children with it when ctx is cancelled.
// A nil env stands for this process's own.
func Command(ctx context.Context, dir string, env []string, program string, args ...string) *exec.Cmd {
	if env == nil {
		env = os.Environ()
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = dir, append(slices.Clip(env), "PWD="+dir)
	cmd.WaitDelay = 200 * time.Millisecond
	killAsGroup(cmd)
	return cmd
}
