package main

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/cmd/handwritten/yardstick"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
)

func TestMain(m *testing.M) {
	if worker.Requested() {
		main()
	}
	m.Run()
}

// The harness verifies each row first, so this also holds the yardsticks to the base row's job.
func TestEveryPairGetsARatio(t *testing.T) {
	settings := runner.DefaultSettings()
	settings.Time, settings.Batches, settings.Ballast = 2*time.Millisecond, 2, 1<<20
	var out strings.Builder
	if err := run(t.Context(), settings, &out); err != nil {
		t.Fatal(err)
	}
	line := regexp.MustCompile(`(?m)^\| \w+ \| \w+ \| (en|de)code \| [\d.]+ \| [\d.]+ to [\d.]+ \| [\d.]+ \| [\d.]+ \|$`)
	if got, want := len(line.FindAllString(out.String(), -1)), 2*len(yardstick.Libraries())*len(yardstick.Workloads); got != want {
		t.Errorf("%d lines have a ratio, want %d:\n%s", got, want, &out)
	}
}
