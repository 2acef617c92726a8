package versions

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestGeneratorsHaveTheVersionsInGoMod(t *testing.T) {
	output, err := exec.Command("go", "list", "-f", "{{.Module.Path}} {{.Module.Version}}", "tool").Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("listing the tools: %v", err)
	}
	for line := range strings.Lines(string(output)) {
		module, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		if got := Own().Of(module); got != want {
			t.Errorf("%s is %q, but go.mod has %s; run go generate ./...", module, got, want)
		}
	}
}

func TestTheStandardLibraryHasTheVersionOfGo(t *testing.T) {
	for module, want := range map[string]string{"encoding/json": runtime.Version(), "example.com/unknown": ""} {
		if got := Own().Of(module); got != want {
			t.Errorf("%s is %q, want %q", module, got, want)
		}
	}
}
