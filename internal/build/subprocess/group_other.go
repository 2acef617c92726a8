//go:build !unix

package subprocess

import "os/exec"

// killAsGroup has nothing to do: Ctrl-C reaches every process of the console.
func killAsGroup(*exec.Cmd) {}
