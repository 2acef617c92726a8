// Package try builds workers for a type of the user's, and leaves the user's tree as it is.
//
// Each stage returns what the next one takes:
//
//  1. A [source.Source] is placed in a workspace, where the go command can find its type.
//     For a protobuf message that is a plain struct, made from a .proto file or from a generated type's descriptors.
//  2. A small program loads the values and describes their type. That gives the subject: what is measured.
//  3. The back ends generate code for the subject.
//  4. The adapters that compile are linked into a [runner.Build], which the plan then runs.
//     It has the user's versions of the libraries. Rows of other versions go through these stages again, in a branch of the workspace.
//  5. Where a twin will be timed and is unlike the declared type, the generator is tried on that too.
//
// Every stage goes through the go command each time, whose own cache decides
// what is stale. Only the back ends' output is kept by a key of ours.
package try

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/project"
)

// A Builder has what every trial is made from.
type Builder struct {
	Serializers []codec.Serializer
	Backends    []gen.Backend
	Recipes     recipe.Book
	Cache       workspace.Cache
}

// A Request says what to build workers for.
type Request struct {
	Source *source.Source
	Peek   string      // empty for a field of our choosing
	Emit   string      // a folder for the generated code; empty for none
	Plan   runner.Plan // its rows and settings

	// DefaultRows says that the user named no rows, so that a protobuf message may have its own.
	DefaultRows bool

	// Emitted, if set, has the first row take its field numbers from the package that was emitted for it, and is told if there is one.
	Emitted func(Emitted)

	// OwnMethods has the only row call the methods that its generator has already added to the type, if there are any.
	OwnMethods bool

	// Indirect measures a library at the user's version even if they require it only indirectly.
	Indirect bool

	// Placed, if set, sees the type's packages before anything is built, and may refuse them.
	Placed func(*project.Project, *gotype.Type) error

	// Progress is told each step, with how much is done from 0 to 1. Several goroutines call it.
	Progress func(phase, detail string, done float64)
}

// A Trial is a plan that is ready to run. It holds the user's values and its workspace until it is closed.
type Trial struct {
	Plan  runner.Plan
	Notes []string // what the user's code printed, and what was emitted
	Close func()

	// Private has some of the plan's warnings in words that only the user may see.
	Private map[string]string

	// Footprints adds those of the rows to the file that the plan gave.
	Footprints func(ctx context.Context, f *results.File, progress func(phase, detail string, done float64)) error
}

// Prepare makes a trial.
func (b Builder) Prepare(ctx context.Context, r Request) (trial Trial, err error) {
	if _, editions := b.editionsOf(r.Plan.Rows); r.Emit != "" && editions != nil {
		return trial, fmt.Errorf("--emit writes code for the versions in your go.mod; require %s there, and name the row without it", editions[0])
	}
	if err := emit.CheckShelf(r.Emit); err != nil {
		return trial, err
	}
	w, err := b.open(ctx, r)
	if err != nil {
		return trial, explain(err)
	}
	defer func() {
		if err != nil {
			w.Close()
			err = explain(err)
		}
	}()
	site, err := place(ctx, w, r.Source)
	if err == nil && r.Placed != nil {
		err = r.Placed(w.Project, site.Type)
	}
	if err == nil {
		err = b.chooseTheirs(ctx, site, r)
	}
	if err != nil {
		return trial, err
	}
	notes, err := b.adoptGenerated(ctx, site, r)
	if err != nil {
		return trial, err
	}
	if r.Plan, err = b.planFor(r); err != nil {
		return trial, err
	}
	subject, err := b.load(ctx, site, r)
	if err == nil && r.Emitted != nil {
		err = subject.asEmitted(r.Plan.Rows[0].Name, r.Emitted)
	} else if err == nil && subject.request.Reader != "" {
		_, err = subject.useEmittedNumbers(subject.request.Reader)
	}
	if err != nil {
		return trial, err
	}
	r.Plan.Rows = b.Recipes.WithSetup(r.Plan.Rows, subject.root.Type)
	plan, err := b.builds(ctx, subject, r)
	if err != nil {
		return trial, err
	}
	trial = Trial{plan, slices.Compact(append(notes, subject.notes...)), w.Close, subject.private, b.footprints(plan, placeOwn(subject.byBuild))}
	trial.Plan.Workloads = []string{subject.name}
	trial.Plan.Warnings = slices.Concat(w.Warnings, r.Source.Warnings, r.Plan.Warnings, subject.warnings, plan.Warnings, b.inventedSchema(subject, r.Plan.Rows))
	if r.Emit == "" {
		return trial, nil
	}
	notes, err = b.shelve(ctx, subject, plan.Builds[0], r)
	trial.Notes = append(trial.Notes, notes...)
	return trial, err
}

// build returns a worker for the rows, and keeps the workspace for the next command.
func (b Builder) build(ctx context.Context, s *subject, r Request) (runner.Build, []string, error) {
	if r.OwnMethods && s.emitted == nil {
		if build, warnings, err := b.buildOnOwnMethods(ctx, s, r); build.Path != "" || err != nil {
			return build, warnings, err
		}
	}
	variants := variantsFor(r.Plan.Rows)
	generated, err := s.generate(ctx, b.backendsFor(variants), r)
	if err != nil {
		return runner.Build{}, nil, err
	}
	variants = append(variants, results.DefaultBaseline) // rows are checked against it even where it is not timed
	build, warnings, err := b.link(ctx, s, slices.Concat(b.reflecting(variants), generated), r)
	if err == nil && s.source.Message == nil && s.emitted == nil { // a plain struct is no declared type
		err = s.tryInPlace(ctx, b.backendsFor(variantsOf(r.Plan.Rows)), build, r)
	}
	if err == nil {
		s.byBuild[build.Path] = s
		err = s.Seal()
	}
	return build, warnings, err
}

// variantsFor adds each serializer's "+defaults", which the verifier runs whether or not that row is selected.
func variantsFor(rows []results.Row) []string {
	variants := variantsOf(rows)
	for _, row := range rows {
		variants = append(variants, results.RowName(row.Serializer, results.ModeDefaults))
	}
	return variants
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

// diskFull matches what Unix and Windows say of a full disk, and the file before it. Other programs' errors reach us only as text.
var diskFull = regexp.MustCompile(`(?i)[^:;]*(: )?(no space left on device|dis[ck] quota exceeded|not enough space on the disk)`)

// explain puts a full disk in place of the failure that it caused.
func explain(err error) error {
	if cause := diskFull.FindString(err.Error()); cause != "" {
		return fmt.Errorf("the disk is full: %s; free some space, or move serbench's cache with XDG_CACHE_HOME and Go's with GOCACHE", strings.TrimSpace(cause))
	}
	return err
}
