package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/serbench/serbench/serializer"
)

const module = "github.com/serbench/serbench/"

// dependencies returns what the packages import, directly or not, outside the
// standard library. This module's packages are named from its root: "/codec".
func dependencies(t *testing.T, args ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}"}, args...)...)
	list.Stderr = t.Output()
	output, err := list.Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list %v: %v", args, err)
	}
	var paths []string
	for line := range strings.Lines(strings.ReplaceAll(string(output), module, "/")) {
		paths = append(paths, strings.Fields(line)[0])
	}
	return paths
}

func TestImportRules(t *testing.T) {
	rules := []struct {
		why       string
		packages  string
		forbidden string
	}{
		{"the core must not bring 50 libraries into a user's go.sum",
			"-test ./codec ./workload ./internal/source/schema ./internal/build/gen ./internal/results ./internal/measure/worker", `^[^/]`},
		{"a new workload must edit no serializer, and stale output must not stop one",
			"./serializer/...", `^/(generated|workload)`},
		{"stale output must not stop the generator",
			"./internal/cmd/generate ./internal/cmd/publish", `^/(generated|internal/cli)`},
	}
	for _, rule := range rules {
		for _, path := range dependencies(t, strings.Fields(rule.packages)...) {
			if regexp.MustCompile(rule.forbidden).MatchString(path) {
				t.Errorf("%s imports %s: %s", rule.packages, path, rule.why)
			}
		}
	}
}

// A test's imports count too, since go mod tidy follows them into a user's go.sum.
func TestTheLibraryLinksNoSerializerLibrary(t *testing.T) {
	for _, path := range dependencies(t, "-test", "./bench/...") {
		for _, s := range serializer.All() {
			if strings.HasPrefix(path+"/", s.Module+"/") || strings.HasPrefix(path, "/generated") {
				t.Fatalf("package bench imports %s", path)
			}
		}
	}
}

func TestAnAuthorsCommandLinksNothingOfTry(t *testing.T) {
	ofTry := regexp.MustCompile(`^/internal/(build/|cli/trycmd|source$|source/(gotype|project|infer|jsonfile))|flock|mimetype|x/mod/`)
	for _, path := range dependencies(t, "./bench/command") {
		if ofTry.MatchString(path) {
			t.Errorf("package command imports %s", path)
		}
	}
}

func TestReportsDependOnResultsAlone(t *testing.T) {
	allowed := regexp.MustCompile(`^[^/]|^/internal/(present/.*|results|results/ranking)$`)
	for _, path := range dependencies(t, "./internal/present/report", "./internal/present/page") {
		if !allowed.MatchString(path) {
			t.Errorf("a report must be a pure function of the results file, but it imports %s", path)
		}
	}
}
