// Package trial is what the command line and `serbench try` tell each other.
// It stands between them so that a user's own command links none of try's libraries.
package trial

import (
	"context"

	"github.com/serbench/serbench/internal/measure/runner"
)

// A Request names the user's type or sample, and what to measure on it.
type Request struct {
	Target   string
	IsSample bool // Target names a JSON file, and not a Go type

	Data, Func, Peek, Emit string // as the flags of these names
	Whole                  bool

	Plan runner.Plan
}

// A Subject is a request whose sample, if it has one, has been read.
type Subject struct {
	Source   []byte // of the type inferred from the sample
	Warnings []string

	// Build stops at once if ctx is cancelled. Call release when the worker is no longer needed.
	Build func(ctx context.Context, progress func(Step)) (w *Worker, release func(), err error)
}

// A Step is how far a build has come.
type Step struct {
	Phase  string  // one word
	Detail string  // what the phase works on
	Done   float64 // from 0 to 1
}

// A Worker is an executable with one workload.
type Worker struct {
	Path     string
	Workload string
	Blocked  map[string]runner.Block // by variant
	Warnings []string                // about the workload
	Printed  string                  // by the user's code while it gave the values
	Emitted  []string                // the back ends whose code is in Request.Emit
}
