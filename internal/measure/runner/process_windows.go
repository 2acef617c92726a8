package runner

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// passPipe returns the handle under which the worker finds pipe.
func passPipe(cmd *exec.Cmd, pipe *os.File) string {
	handle := syscall.Handle(pipe.Fd())
	_ = syscall.SetHandleInformation(handle, syscall.HANDLE_FLAG_INHERIT, syscall.HANDLE_FLAG_INHERIT) // else Start fails
	// In a group of its own, a worker cannot take Ctrl-C and be blamed for a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{
		CreationFlags:              syscall.CREATE_NEW_PROCESS_GROUP,
		AdditionalInheritedHandles: []syscall.Handle{handle},
	}
	return strconv.FormatUint(uint64(handle), 10)
}

func kill(p *os.Process) error { return p.Kill() }
