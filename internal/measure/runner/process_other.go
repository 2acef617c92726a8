//go:build unix && !linux

package runner

import "syscall"

// dieWithParent has no help from the kernel here; a worker exits when its input ends.
func dieWithParent(*syscall.SysProcAttr) {}
