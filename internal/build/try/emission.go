package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// An emission generates and verifies some packages, which have the same types and different rows.
// The code is generated in the first type's workspace, and verified in that of each.
type emission struct {
	Builder
	packages []*emit.Package
	settings results.Settings
	progress func(phase, detail string, done float64)

	subjects []*subject
	types    []emit.Type // one for each subject
	opened   []*workspace.Workspace

	faults   map[*emit.Package]error // a fault costs only its own package
	warnings []string
}

func (b Builder) newEmission(packages []*emit.Package, progress func(phase, detail string, done float64)) *emission {
	return &emission{Builder: b, packages: packages, settings: runner.DefaultSettings(), progress: progress, faults: map[*emit.Package]error{}}
}

func (e *emission) close() {
	for _, w := range e.opened {
		w.Close()
	}
}

// add spells the type and its function so that they mean the same in any folder.
func (e *emission) add(s *subject, root numbers.Root) {
	root.Target, root.Func = s.Spell(func(importPath, name string) string { return importPath + "." + name })
	if s.source.Target.Func == "" {
		root.Func = ""
	}
	e.subjects, e.types = append(e.subjects, s), append(e.types, emit.Type{Root: root, Model: s.root.Type})
}

// sound returns the packages that have no fault so far.
func (e *emission) sound() []*emit.Package {
	return slices.DeleteFunc(slices.Clone(e.packages), func(p *emit.Package) bool { return e.faults[p] != nil })
}

func (e *emission) run(ctx context.Context) error {
	for _, p := range e.packages {
		if err := p.Number(e.types); err != nil {
			return err
		}
		e.faults[p] = e.checkTypes(p)
	}
	modules, err := e.generate(ctx)
	if err != nil {
		return err
	}
	for i, s := range e.subjects {
		if err := e.compile(ctx, s, modules); err != nil {
			return err
		}
		if err := e.verify(ctx, i); err != nil {
			return err
		}
		if err := s.Seal(); err != nil {
			return err
		}
	}
	for _, fault := range e.faults {
		if fault != nil && diskFull.MatchString(fault.Error()) {
			return fault
		}
	}
	return ctx.Err()
}

func (e *emission) checkTypes(p *emit.Package) error {
	for _, s := range e.subjects {
		if home := s.Home(); home.ImportPath == p.ImportPath || slices.Contains(home.Deps, p.ImportPath) {
			return fmt.Errorf("the code imports %s, so in %s it would import itself; name a new folder", home.ImportPath, p.Dir())
		}
		if why := whyTooLarge(s.root.Type); why != "" && p.Backend != nil {
			return errors.New(why)
		}
	}
	return nil
}

func moduleFolder(p *emit.Package) string { return "emitted/" + fileset.Digest(p.ImportPath) }

func (e *emission) modulePath(p *emit.Package) string {
	return p.ModulePath(e.subjects[0].Home().ImportPath)
}

// generate returns the module of each package.
func (e *emission) generate(ctx context.Context) (map[*emit.Package]fileset.Set, error) {
	for _, s := range e.subjects {
		if err := cmp.Or(os.RemoveAll(s.Path("emitted")), s.Expose(s.Packages, s.Hidden(s.root.Type))); err != nil {
			return nil, err
		}
	}
	packages := e.sound()
	for _, p := range packages {
		if err := e.subjects[0].AddModule(moduleFolder(p), e.modulePath(p), nil); err != nil {
			return nil, err
		}
	}
	files, faults := make([]fileset.Set, len(packages)), make([]error, len(packages))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, p := range packages {
		group.Go(func() error {
			e.progress("emitting", p.Rows[0], 0.2+0.4*float64(i)/float64(len(packages)))
			files[i], faults[i] = e.generateOne(ctx, p)
			return ctx.Err()
		})
	}
	err := group.Wait()
	modules := map[*emit.Package]fileset.Set{}
	for i, p := range packages {
		modules[p], e.faults[p] = files[i], faults[i]
	}
	return modules, err
}

func (e *emission) generateOne(ctx context.Context, p *emit.Package) (files fileset.Set, err error) {
	s := e.subjects[0]
	target := gen.Target{Dir: s.Path(moduleFolder(p)), ImportPath: e.modulePath(p), Env: s.Env}
	err = runGenerator(ctx, func(ctx context.Context) (err error) {
		files, err = p.Generate(ctx, emit.Site{Target: target, Recipes: e.Recipes, NameOf: e.packageName})
		return err
	})
	if err != nil {
		return nil, emit.Refusalf("there is no code for %s: %s", p.Rows[0], subprocess.Brief(s.Shorten(err.Error())))
	}
	return files, nil
}

func (e *emission) packageName(importPath string) string {
	for _, s := range e.subjects {
		if p := s.Packages[importPath]; p != nil {
			return p.Name
		}
	}
	return ""
}

// compile puts the modules into a subject's workspace, and compiles each by itself.
func (e *emission) compile(ctx context.Context, s *subject, modules map[*emit.Package]fileset.Set) error {
	var importPaths []string
	for _, p := range e.sound() {
		if err := s.AddModule(moduleFolder(p), e.modulePath(p), modules[p]); err != nil {
			return err
		}
		importPaths = append(importPaths, p.SitePath())
	}
	if importPaths == nil {
		return nil
	}
	e.progress("compiling", "the emitted code", 0.65)
	if err := s.Settle(ctx, importPaths...); err != nil {
		return fmt.Errorf("choosing the libraries' versions: %w", err)
	}
	compiled, err := s.List(ctx, append([]string{"-export"}, importPaths...)...)
	if err != nil {
		return fmt.Errorf("compiling the emitted code: %w", err)
	}
	for _, p := range e.sound() {
		if fault := compiled.Fault(p.SitePath()); fault != "" {
			e.faults[p] = emit.Refusalf("the code for %s does not compile with your module's versions: %s", p.Rows[0], fault)
		} else {
			e.faults[p] = p.NoteImports(compiled)
		}
	}
	return nil
}
