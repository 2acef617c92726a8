// Package try builds a worker for a type of the user's, and leaves the user's tree as it is.
//
// It works in a cached Go workspace that uses the user's modules, this
// project's sources and two modules of its own. There it
//
//  1. runs a small program that loads the values and describes their type,
//  2. runs the back ends on that description, and
//  3. links a worker from the adapters that compile.
//
// Every step goes through the go command each time, whose own cache decides
// what is stale. Only the back ends' output is kept by a key of ours.
package try

import (
	"context"
	"io/fs"
	"os"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/trial"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/jsonfile"
)

// Options say what to build a worker for.
type Options struct {
	Dir    string  // an absolute path, where relative ones start and the user's code runs
	Target string  // such as ./pkg.Type or import/path.Page[Item]
	Sample *Sample // if set, it stands in for Target and Data
	Peek   string  // empty for a field of our choosing
	Emit   string  // a folder for the generated code; empty for none

	// The values come from Data, or from Func, or else from Seed.
	Data    *Data
	Func    string
	Seed    uint64
	Timeout time.Duration // for the user's code to give them

	Rows        []results.Row
	Serializers []codec.Serializer
	Backends    []gen.Backend
	Compress    bool // link the compressors too

	Sources  fs.FS  // this project's module
	Cache    string // the folder that holds the workspaces
	Progress func(trial.Step)
}

// Data is a source of JSON records.
type Data struct {
	Name string

	// Read is told whether the type is itself a list, so that an array is one value.
	Read func(whole bool) (*jsonfile.Sample, error)
}

// A Trial is a worker that holds its workspace until it is closed.
type Trial struct {
	trial.Worker
	lease *lease
}

// Close takes the user's values out of the cache, and frees the workspace.
func (t *Trial) Close() {
	_ = os.RemoveAll(t.lease.path(runFolder)) // else the next build does
	t.lease.release()
}

// A build is a trial in the making.
type build struct {
	Options
	*workspace
	trial *Trial

	subject  subject
	packages packageSet
	loader   string // the first program
	request  guest.Request
	root     gen.Root

	unnameable string        // why generated code may be unable to spell the type
	generated  []gen.Backend // those whose package is current
}

// Build makes a trial. If ctx is cancelled, it stops at once.
func Build(ctx context.Context, opts Options) (*Trial, error) {
	b := &build{Options: opts, trial: &Trial{Worker: trial.Worker{Blocked: map[string]runner.Block{}}}}
	steps := []func(context.Context) error{b.adoptSample, b.checkEmit, b.open, b.resolve, b.load, b.generate, b.link, b.emit}
	for _, step := range steps {
		if err := step(ctx); err != nil || ctx.Err() != nil {
			if b.trial.lease != nil {
				b.trial.Close()
			}
			if ctx.Err() != nil {
				err = ctx.Err()
			}
			return nil, err
		}
	}
	return b.trial, nil
}

func (b *build) warn(warnings ...string) { b.trial.Warnings = append(b.trial.Warnings, warnings...) }

// variants returns those that the rows need. The verifier also runs each serializer's "+defaults".
func (b *build) variants() map[string]bool {
	variants := map[string]bool{}
	for _, row := range b.Rows {
		variants[results.Variant(row.Name)] = true
		variants[results.RowName(row.Serializer, results.ModeDefaults)] = true
	}
	return variants
}

func (b *build) block(variants []string, status results.Status, note string) {
	for _, variant := range variants {
		b.trial.Blocked[variant] = runner.Block{Status: status, Note: note}
	}
}

func (b *build) step(phase, detail string, done float64) {
	b.Progress(trial.Step{Phase: phase, Detail: detail, Done: done})
}
