package runner

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A deathError is a worker that ended without finishing.
type deathError struct {
	status      results.Status
	cause       string
	outOfMemory bool
}

func (e *deathError) Error() string { return e.cause }

// lastWords keeps the end of a worker's standard error, where a crash is
// told, however much a library printed before it.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const kept = 256 << 10 // more than the longest traceback
	if w.text = append(w.text, p...); len(w.text) > 2*kept {
		w.text = w.text[:copy(w.text, w.text[len(w.text)-kept:])]
	}
	return len(p), nil
}

func (w *lastWords) String() string { return string(w.text) }

var fatalLine = regexp.MustCompile(`(?m)^(fatal error|panic): .*`)

// diagnose reads the cause from standard error: a stack overflow, a lack of
// memory and a panic in another goroutine all exit with 2.
func diagnose(stderr string, state *os.ProcessState, memoryLimit int64) *deathError {
	death := &deathError{status: results.Crashed}
	switch fatal := fatalLine.FindString(stderr); {
	case strings.Contains(fatal, "stack overflow"):
		death.cause = "stack overflow"
	case strings.Contains(stderr, worker.OverLimit), strings.Contains(fatal, "out of memory"):
		death.cause = fmt.Sprintf("out of memory: it needed more than %d MiB; --memory-limit allows more", memoryLimit>>20)
		death.outOfMemory = true
	case fatal != "":
		death.cause = worker.Brief(fatal)
	default:
		lines := strings.Split(strings.TrimSpace(stderr), "\n")
		death.cause = worker.Brief(strings.TrimSuffix(fmt.Sprintf("the process ended (%v): %s", state, lines[len(lines)-1]), ": "))
	}
	return death
}
