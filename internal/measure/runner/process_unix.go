//go:build unix

package runner

import (
	"os"
	"os/exec"
	"syscall"
)

// passPipe returns the descriptor under which the worker finds pipe.
func passPipe(cmd *exec.Cmd, pipe *os.File) string {
	cmd.ExtraFiles = []*os.File{pipe}
	// In a group of its own, a worker cannot take Ctrl-C and be blamed for a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return "3"
}

func kill(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
