//go:build unix

package subprocess

import (
	"os/exec"
	"syscall"
)

// Run runs the program in the process group of a shell, which kills that group
// once a pipe from this process closes. Even SIGKILL closes the pipe.
func (c Cmd) Run() error {
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pipe, err := guard.StdinPipe()
	if err != nil {
		return err
	}
	if err := guard.Start(); err != nil {
		return err
	}
	c.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	c.Cancel = pipe.Close
	err = c.Cmd.Run()
	pipe.Close()
	_ = guard.Wait() // it kills itself too
	return err
}
