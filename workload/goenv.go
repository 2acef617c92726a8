package workload

import (
	"fmt"
	"os/exec"
	"strings"
)

func goEnv(variable string) (string, error) {
	output, err := exec.Command("go", "env", variable).Output()
	if err != nil {
		return "", &MissingError{
			What:   fmt.Sprintf("a working go command (go env %s: %v)", variable, err),
			Remedy: "install Go and put it on PATH",
		}
	}
	return strings.TrimSpace(string(output)), nil
}
