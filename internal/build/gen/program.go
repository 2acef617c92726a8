package gen

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// A Program is a native compiler that a back end runs.
type Program struct {
	Name         string
	Debian, Brew string // the packages that have it
}

// A MissingProgramError means that a native compiler is not installed.
type MissingProgramError struct{ Program }

func (e *MissingProgramError) Error() string {
	return fmt.Sprintf("%s is not on the PATH; install it with \"apt install %s\" or \"brew install %s\"", e.Name, e.Debian, e.Brew)
}

// versionsOf names the programs as "flatc 2.0.8" does. Each ends its answer to --version with the number.
func versionsOf(ctx context.Context, programs []Program, env []string) (string, error) {
	var versions []string
	for _, program := range programs {
		if _, err := exec.LookPath(program.Name); err != nil {
			return "", &MissingProgramError{program}
		}
		output, err := subprocess.Command(ctx, "", env, program.Name, "--version").Output()
		if err != nil {
			return "", fmt.Errorf("%s --version: %w", program.Name, err)
		}
		answer := strings.TrimSpace(string(output))
		versions = append(versions, program.Name+" "+answer[strings.LastIndexByte(answer, ' ')+1:])
	}
	return strings.Join(versions, ", "), nil
}
