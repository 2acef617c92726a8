package footprint

import (
	"cmp"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/results"
)

// folder holds the code within a site's module, and the executables within its RunDir.
const folder = "footprint"

// importPath has the type in it, so that two workloads of one type share what the go command has compiled.
func (s *Site) importPath(name string) string {
	return path.Join(s.Module.ImportPath, folder, fileset.Digest(s.Root.Type.Display)[:8], name)
}

// source returns the folder of a package, or that of all of them for "".
func (s *Site) source(name string) string {
	if name == "" {
		return filepath.Join(s.Module.Dir, folder)
	}
	return filepath.Join(s.Module.Dir, strings.TrimPrefix(s.importPath(name), s.Module.ImportPath))
}

func (s *Site) scratch(name string) string { return filepath.Join(s.RunDir(), folder, name) }

// save writes the one file of a package.
func (s *Site) save(name string, f *gen.File) error {
	text, err := f.Source()
	if err != nil {
		return err
	}
	return fileset.Set{path.Base(name) + ".go": text}.Write(s.source(name))
}

// An executable is a program that was linked, without symbols and debugging information.
type executable struct {
	path    string
	size    int64
	modules []string // but for the user's and those of the workspace
}

func (s *Site) link(ctx context.Context, name string, main *gen.File, overlay fileset.Set) (e executable, err error) {
	flag, err := s.OverlayFlag(path.Join(folder, name+"-overlay"), overlay)
	if err := cmp.Or(err, s.save(name, main)); err != nil {
		return e, err
	}
	e.path = s.scratch(name + ".exe")
	if _, err := subprocess.Go(ctx, s.Path("."), s.Env, "build", "-ldflags=-s -w", flag, "-o", e.path, s.importPath(name)); err != nil {
		return e, errors.New(s.Shorten(err.Error()))
	}
	file, statErr := os.Stat(e.path)
	info, err := buildinfo.ReadFile(e.path)
	if err := cmp.Or(statErr, err); err != nil {
		return e, errors.New(s.Shorten(err.Error()))
	}
	e.size = file.Size()
	for _, m := range info.Deps {
		if !s.Project.Has(m.Path) && m.Path != workspace.OurModule {
			e.modules = append(e.modules, m.Path)
		}
	}
	return e, nil
}

// smallMain returns a program that holds a value, and links some statements that it never runs.
func smallMain(f *gen.File, valueType, statements string) *gen.File {
	f.Line("var (\nvalue %s\nmessage []byte\nheld any\nasked bool // never, but the linker cannot tell\n)\n", valueType)
	f.Line("func main() {\nheld = &value\nif asked {\n%s}\n}", statements)
	return f
}

// An empty is the program that a site's rows are set against.
type empty struct {
	executable
	starts map[string]bool // the packages that have start-up code
	err    error
}

func (s *Site) buildEmpty(ctx context.Context, settings results.Settings) *empty {
	e, f := &empty{starts: map[string]bool{}}, gen.NewFile("main")
	var err error
	if e.executable, err = s.link(ctx, "empty", smallMain(f, f.Type(s.Root.Type), ""), s.Bare); err != nil {
		e.err = fmt.Errorf("the empty program does not build: %w", err)
		return e
	}
	starts, err := s.startUps(ctx, e.path, settings)
	if err != nil {
		e.err = fmt.Errorf("the empty program does not run: %w", err)
	}
	for name := range starts {
		e.starts[name] = true
	}
	return e
}

// A program is a row on its way to a footprint.
type program struct {
	Row
	name  string
	ops   []results.Op // those that were timed
	empty *empty

	executable             // the small one
	overlay    fileset.Set // that it was built with
	first      string      // the executable that times a call

	found   results.Footprint
	samples map[results.Op][]results.Sample
	err     error // why it goes no further
}

// in returns the name of one of the program's packages.
func (p *program) in(name string) string {
	return path.Join(gen.PackageName(p.name)+fileset.Digest(p.name)[:4], name)
}

func (p *program) build(ctx context.Context, recipes recipe.Book) error {
	forms, err := p.write(ctx, recipes)
	if err != nil {
		return err
	}
	var c calls
	for _, c = range forms {
		p.overlay = fileset.Set{}
		maps.Copy(p.overlay, p.Site.Bare)
		maps.Copy(p.overlay, c.bare)
		if err = p.Site.save(p.in("calls"), c.file); err == nil {
			p.executable, err = p.Site.link(ctx, p.in("small"), p.smallMain(), p.overlay)
		}
		if err == nil {
			break
		}
	}
	overlay := p.overlay
	if c.native != nil {
		overlay = nil // converting needs what that takes away
	}
	var first executable
	if err == nil {
		first, err = p.Site.link(ctx, p.in("first"), p.firstMain(c), overlay)
	}
	if err != nil {
		return fmt.Errorf("its program does not build: %w", err)
	}
	p.first, p.found.Built = first.path, true
	p.found.Modules = slices.DeleteFunc(p.modules, func(module string) bool { return slices.Contains(p.empty.modules, module) })
	return nil
}

func (p *program) newMain() *gen.File {
	f := gen.NewFile("main")
	f.Import("calls " + p.Site.importPath(p.in("calls")))
	return f
}

// smallMain links only the ops that the row has.
func (p *program) smallMain() *gen.File {
	var statements string
	for _, op := range p.ops {
		statements += map[results.Op]string{
			results.Encode: "message, held = calls.Encode(&value)\n",
			results.Decode: "held = calls.Decode(message, &value)\n",
		}[op]
	}
	return smallMain(p.newMain(), "calls.Value", statements)
}

func (p *program) firstMain(c calls) *gen.File {
	f := p.newMain()
	f.Import(workspace.OurModule + "/codec")
	f.Line("func main() {\n%s(%s{", f.Qualify(p.Site.Main, "Main"), f.Qualify(p.Site.Main, "Program"))
	f.Line("Type: reflect.TypeFor[%s](),\nConcrete: []reflect.Type{", f.Type(p.Site.Root.Type))
	for _, t := range recipe.Concrete(p.Site.Root.Type) {
		f.Line("reflect.TypeFor[%s](),", f.Type(t))
	}
	f.Line("},\nNew: func() any { return new(calls.Value) },")
	f.Line("Encode: func(m any) ([]byte, error) { return calls.Encode(m.(*calls.Value)) },")
	f.Line("Decode: func(data []byte, m any) error { return calls.Decode(data, m.(*calls.Value)) },")
	if c.native != nil {
		f.Line("Native: func() codec.Native { return %s },", c.native(f))
	}
	f.Line("})\n}")
	return f
}
