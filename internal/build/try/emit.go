package try

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/gotype"
)

// An EmitRequest says what to emit.
type EmitRequest struct {
	Package *emit.Package
	Types   []numbers.Root // from [emit.Package.Targets]
	Rows    []string       // none for those that the package has
	Dir     string         // where the types are looked for, if not in the current folder

	// AllowBreaking accepts that messages of earlier emits no longer read.
	AllowBreaking bool

	Progress func(phase, detail string, done float64)
}

// PreparePackage generates and verifies a package, and returns the change that would bring its folder up to date.
func (b Builder) PreparePackage(ctx context.Context, r EmitRequest) (change *emit.Change, err error) {
	defer func() {
		if err != nil {
			err = explain(err)
		}
	}()
	p := r.Package
	if err := b.assignRows(p, r.Rows); err != nil {
		return nil, err
	}
	e := b.newEmission([]*emit.Package{p}, r.Progress)
	defer e.close()
	if err := e.load(ctx, r.Types, r.Dir); err != nil {
		return nil, err
	}
	if err := e.run(ctx); err != nil {
		return nil, err
	}
	if err := e.faults[p]; err != nil {
		return nil, err
	}
	if err := p.Breakage(); err != nil && !r.AllowBreaking {
		return nil, err
	}
	change = &emit.Change{Warnings: e.warnings}
	return change, p.Plan(change)
}

// assignRows gives a package its rows and their back end.
func (b Builder) assignRows(p *emit.Package, rows []string) error {
	if p.Codecs || len(rows) == 0 {
		rows = slices.Concat(p.Earlier.Rows, rows)
	}
	for _, row := range rows {
		if why := b.whyNotEmitted(row); why != "" {
			return fmt.Errorf("%s cannot be emitted, since %s", row, why)
		}
		p.Rows = append(p.Rows, results.Variant(row))
	}
	slices.Sort(p.Rows)
	p.Rows = slices.Compact(p.Rows)
	backends := b.backendsFor(p.Rows)
	if len(backends) > 0 {
		p.Backend = &backends[0]
	}
	switch {
	case len(p.Rows) == 0:
		return errors.New("emit needs a row, as in -s vtprotobuf; `serbench try` shows which suits your type")
	case !p.Codecs && len(p.Rows) > 1:
		return fmt.Errorf("a package has one row, but -s picks %s; name one of them", strings.Join(p.Rows, ", "))
	case p.Codecs && slices.ContainsFunc(p.Rows, func(row string) bool { return p.Backend == nil || !slices.Contains(p.Backend.Variants(), row) }):
		return fmt.Errorf("try --emit wrote %s for %s; name a new folder for another library", p.Dir(), p.Earlier.Rows[0])
	}
	return nil
}

// whyNotEmitted gives the reason with its remedy, or "". The row "+reuse" is the Append of its variant.
func (b Builder) whyNotEmitted(row string) string {
	variant := results.Variant(row)
	switch {
	case results.IsFloor(row):
		return "it serializes nothing; name a library"
	case results.HasMode(row, results.ModeStream):
		return "a package has one message a call; name " + variant
	case results.HasMode(row, results.ModeNative):
		return "it works on the library's own type and not on yours; name " + variant
	case len(b.backendsFor([]string{variant})) == 0 && !b.Recipes.Has(variant):
		return "its code is serbench's own; name another row"
	}
	return ""
}

// load gives each type a workspace of its own, as a try does.
func (e *emission) load(ctx context.Context, types []numbers.Root, dir string) error {
	for _, root := range types {
		s, err := e.loadType(ctx, root, dir)
		if err != nil {
			return err
		}
		e.add(s, root)
		e.warnings = slices.Concat(e.warnings, s.warnings)
	}
	return nil
}

func (e *emission) loadType(ctx context.Context, root numbers.Root, dir string) (_ *subject, err error) {
	r := Request{Plan: runner.Plan{Settings: e.settings}, Indirect: true, Progress: e.progress}
	asked := source.Request{Target: root.Target, Func: root.Func, Data: e.packages[0].DataPath(root), Lenient: true, Seed: e.settings.Seed, Dir: dir}
	if asked.IsProto() {
		return nil, errors.New(emitsNoMessage)
	} else if asked.IsSample() {
		return nil, fmt.Errorf("emit needs a Go type; save the one that `serbench try %s --show-type` prints, and name that", root.Target)
	}
	if r.Source, err = source.Open(asked); err != nil {
		return nil, err
	}
	w, err := e.open(ctx, r)
	if err != nil {
		return nil, err
	}
	e.opened = append(e.opened, w)
	site, err := place(ctx, w, r.Source)
	if err != nil && root.ID != "" {
		return nil, fmt.Errorf("%w (if %s is gone, emit the other types with --drop %[2]s; if it has moved or has a new name, emit that with --was %[2]s)", err, root.Name)
	} else if err != nil {
		return nil, err
	}
	if site.Origin() == gotype.GeneratedMessage {
		return nil, errors.New(emitsNoMessage)
	}
	if err := e.chooseTheirs(ctx, site, r); err != nil {
		return nil, err
	}
	return e.Builder.load(ctx, site, r)
}

const emitsNoMessage = "emit writes code for a Go struct; for a protobuf schema, run the library's own generator on it"

// shelve writes the folder of "try --emit": a package for each back end of the build's rows.
func (b Builder) shelve(ctx context.Context, s *subject, build runner.Build, r Request) (notes []string, err error) {
	shelf, err := emit.OpenShelf(r.Emit, s.name, r.Source.Inferred)
	if err != nil {
		return nil, err
	}
	variants := slices.DeleteFunc(variantsOf(r.Plan.Rows), func(variant string) bool { return !build.Has(variant) })
	var packages []*emit.Package
	for _, backend := range b.backendsFor(variants) {
		p, err := shelf.Open(backend)
		if err == nil {
			err = b.assignRows(p, slices.DeleteFunc(backend.Variants(), func(v string) bool { return !slices.Contains(variants, v) }))
		}
		if err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	e := b.newEmission(packages, r.Progress)
	e.settings.Timeout, e.settings.MemoryLimit = r.Plan.Settings.Timeout, r.Plan.Settings.MemoryLimit
	e.add(s, numbers.Root{Name: emit.NameOf(s.source.Target.Text), Peek: peekPath(s.root)})
	if err := e.run(ctx); err != nil {
		return nil, err
	}
	var written []string
	for _, p := range packages {
		if fault := e.faults[p]; fault != nil {
			notes = append(notes, fmt.Sprintf("warning: %s was not written: %v", p.Dir(), fault))
		} else if err := p.Breakage(); err != nil {
			return nil, fmt.Errorf("%w, as in: %s --allow-breaking", err, p.Command(p.Dir()))
		} else {
			written = append(written, p.Backend.Name)
		}
	}
	if r.Source.Inferred != nil {
		written = append(written, "the inferred type")
	}
	if written == nil {
		return append(notes, "wrote to "+r.Emit+": nothing, since none of these rows has generated code that works; `serbench emit` takes any row"), nil
	}
	var change emit.Change
	if err := shelf.Plan(&change, e.sound(), b.Cache.Sources, s.Home()); err != nil {
		return nil, err
	}
	if err := change.Commit(ctx); err != nil {
		return nil, err
	}
	for _, warning := range change.Warnings {
		notes = append(notes, "warning: "+warning)
	}
	return slices.Concat([]string{"wrote to " + r.Emit + ": " + strings.Join(written, ", ")}, notes, change.Notes), nil
}
