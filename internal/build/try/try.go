// Package try builds workers for a type of the user's, and leaves the user's tree as it is.
//
// Each stage returns what the next one takes:
//
//  1. A [source.Source] is placed in a workspace, where the go command can find its type.
//  2. A small program loads the values and describes their type. That gives the subject: what is measured.
//  3. The back ends generate code for the subject.
//  4. The adapters that compile are linked into a [runner.Build], which the plan then runs.
//
// Every stage goes through the go command each time, whose own cache decides
// what is stale. Only the back ends' output is kept by a key of ours.
package try

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

// A Builder has what every trial is made from.
type Builder struct {
	Serializers []codec.Serializer
	Backends    []gen.Backend
	Cache       workspace.Cache
}

// A Request says what to build workers for.
type Request struct {
	Source *source.Source
	Peek   string      // empty for a field of our choosing
	Emit   string      // the absolute path of a folder for the generated code; empty for none
	Plan   runner.Plan // its rows and settings

	// Progress is told each step, with how much is done from 0 to 1. Several goroutines call it.
	Progress func(phase, detail string, done float64)
}

// A Trial is a plan that is ready to run. It holds the user's values and its workspace until it is closed.
type Trial struct {
	Plan    runner.Plan
	Printed string   // by the user's code while it gave the values
	Emitted []string // the back ends whose code is in Request.Emit
	Close   func()
}

// Prepare makes a trial. If ctx is cancelled, it stops at once.
func (b Builder) Prepare(ctx context.Context, r Request) (*Trial, error) {
	if r.Emit != "" {
		code := emit.Code{Backends: namesOf(b.backendsFor(variantsOf(r.Plan.Rows))), Inferred: r.Source.Inferred}
		if err := emit.Check(r.Emit, code); err != nil {
			return nil, err
		}
	}
	w, err := b.open(ctx, r)
	if err != nil {
		return nil, explain(ctx, err)
	}
	trial, err := b.prepareIn(ctx, w, r)
	if err != nil {
		w.Close()
	}
	return trial, explain(ctx, err)
}

func (b Builder) prepareIn(ctx context.Context, w *workspace.Workspace, r Request) (*Trial, error) {
	site, err := place(ctx, w, r.Source)
	if err != nil {
		return nil, err
	}
	subject, err := b.load(ctx, site, r)
	if err != nil {
		return nil, err
	}
	// The verifier also runs each serializer's "+defaults", whether or not that row is selected.
	variants := variantsOf(r.Plan.Rows)
	for _, row := range r.Plan.Rows {
		variants = append(variants, results.RowName(row.Serializer, results.ModeDefaults))
	}
	generated, err := subject.generate(ctx, b.backendsFor(variants), r)
	if err != nil {
		return nil, err
	}
	build, warnings, err := subject.link(ctx, slices.Concat(b.reflecting(variants), generated), r)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(ctx.Err(), w.Seal()); err != nil {
		return nil, err
	}
	trial := &Trial{Plan: r.Plan, Printed: subject.printed, Close: w.Close}
	trial.Plan.Workloads, trial.Plan.Builds = []string{subject.name}, []runner.Build{build}
	trial.Plan.Warnings = slices.Concat(w.Warnings, r.Source.Warnings, subject.warnings, warnings)
	if r.Emit != "" {
		code := b.code(subject, build, r)
		trial.Emitted, err = code.Backends, emit.Write(r.Emit, code)
	}
	return trial, err
}

// code returns what was generated for the selected rows and compiled.
func (b Builder) code(s *subject, build runner.Build, r Request) emit.Code {
	code := emit.Code{
		Inferred: r.Source.Inferred, TypeName: s.name, Home: s.Home(),
		Generated: os.DirFS(s.Path(generatedFolder)), ImportPath: s.generatedPath(), Sources: b.Cache.Sources,
	}
	for _, backend := range b.backendsFor(variantsOf(r.Plan.Rows)) {
		// Where the library cannot express the type, there is only the file that says so.
		files, _ := os.ReadDir(s.Path(generatedFolder + "/" + backend.Name))
		if _, blocked := build.Blocked[backend.Variants()[0]]; !blocked && len(files) > 1 {
			code.Backends = append(code.Backends, backend.Name)
		}
	}
	return code
}

func variantsOf(rows []results.Row) (variants []string) {
	for _, row := range rows {
		variants = append(variants, results.Variant(row.Name))
	}
	return variants
}

// backendsFor returns those that provide any of the variants.
func (b Builder) backendsFor(variants []string) []gen.Backend {
	return slices.DeleteFunc(slices.Clone(b.Backends), func(backend gen.Backend) bool {
		return !slices.ContainsFunc(backend.Variants(), func(v string) bool { return slices.Contains(variants, v) })
	})
}

func namesOf(backends []gen.Backend) (names []string) {
	for _, backend := range backends {
		names = append(names, backend.Name)
	}
	return names
}

// diskFull matches what Unix and Windows say of a full disk, and the file before it. Other programs' errors reach us only as text.
var diskFull = regexp.MustCompile(`(?i)[^:;]*(: )?(no space left on device|dis[ck] quota exceeded|not enough space on the disk)`)

// explain puts an interruption or a full disk in place of the failure that it caused.
func explain(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case diskFull.MatchString(err.Error()):
		return fmt.Errorf("the disk is full: %s; free some space, or move serbench's cache with XDG_CACHE_HOME and Go's with GOCACHE",
			strings.TrimSpace(diskFull.FindString(err.Error())))
	}
	return err
}
