package runner

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A deathError is a worker that ended without finishing.
type deathError struct {
	status results.Status
	cause  results.Phrase
	cell   worker.Cell // that it was timing

	outOfMemory bool
	starting    bool // it had called no serializer yet
	signalled   bool // a Go program that crashes exits by itself, so this came from outside
}

func (e *deathError) Error() string { return e.cause.Full }

// mayBeChance reports whether the death may be the machine's doing, and not a serializer's.
func (e *deathError) mayBeChance() bool { return e.starting || e.signalled }

// during notes the cell that a worker was timing, if err is its death.
func during(cell worker.Cell, err error) error {
	if died, ok := errors.AsType[*deathError](err); ok {
		died.cell = cell
	}
	return err
}

// failure returns a serializer's error or panic, which may quote its input.
func failure(event worker.Event) results.Phrase {
	return results.Private(event.Failure, "an error or a panic")
}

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
		death.cause = results.Phrasef("stack overflow")
	case strings.Contains(stderr, worker.OverLimit), strings.Contains(fatal, "out of memory"):
		death.cause = results.Phrasef("out of memory: it needed more than %d MiB; --memory-limit allows more", memoryLimit>>20)
		death.outOfMemory = true
	case fatal != "":
		kind, _, _ := strings.Cut(fatal, ":")
		death.cause = results.Private(worker.Brief(fatal), "a "+kind)
	default:
		// Whatever a serializer or the user's own methods printed may quote the values.
		lines := strings.Split(strings.TrimSpace(stderr), "\n")
		ended := fmt.Sprintf("the process ended (%v)", state)
		death.cause = results.Private(worker.Brief(strings.TrimSuffix(ended+": "+lines[len(lines)-1], ": ")), ended)
		death.signalled = !state.Exited()
	}
	return death
}
