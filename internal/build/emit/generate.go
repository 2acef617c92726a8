package emit

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/source/project"
	"github.com/serbench/serbench/internal/source/schema"
)

const currentFolder = "internal/current"

// A Site is the module of a workspace in which a package is generated and verified.
// Only the import paths of its code differ from what the user gets.
type Site struct {
	gen.Target // the module's
	Recipes    recipe.Book

	// NameOf returns the name of a package that the types are made from.
	NameOf func(importPath string) string
}

// generated is a package's code at its site.
type generated struct {
	Site
	folder string      // within the module
	files  fileset.Set // those that do not depend on what verifying shows
}

// ModulePath returns a path for the package's module at its site. That module may import what the package
// may, and the home of the first type besides. Any package that may import those may import it.
func (p *Package) ModulePath(home string) string {
	parent := p.ImportPath
	if !project.MayImport(parent, home) {
		parent = home
	}
	return path.Join(cmp.Or(project.InternalRoot(parent), parent), "serbenchemit", fileset.Digest(p.identity()))
}

// identity tells the package from any other in a program. All that are in no module have one import path.
func (p *Package) identity() string {
	if p.Module == "" {
		return p.ImportPath + "/" + p.roots[0].Name
	}
	return p.ImportPath
}

// SitePath returns the package's import path at its site.
func (p *Package) SitePath() string { return p.generated.ImportPath + "/" + p.generated.folder }

// Generate returns the files of the site's module, without the tests.
func (p *Package) Generate(ctx context.Context, s Site) (fileset.Set, error) {
	p.generated = generated{Site: s, folder: "emitted", files: fileset.Set{}}
	if p.Codecs {
		p.generated.folder, p.name = p.Backend.Name, gen.PackageName(p.Backend.Name)
	} else if err := p.checkImportable(); err != nil {
		return nil, err
	}
	if p.Backend != nil {
		if err := p.runBackend(ctx); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(p.save(currentFolder+"/current.go", p.currentFile()), p.saveAPI()); err != nil {
		return nil, err
	}
	module := fileset.Set{}
	if !p.Codecs {
		module["go.mod"] = fmt.Appendf(nil, "module %q\n\ngo %s\n", s.ImportPath, p.goVersion())
	}
	for name, text := range p.generated.files {
		module[p.generated.folder+"/"+name] = text
	}
	return module, nil
}

func (p *Package) save(name string, f *gen.File) error {
	text, err := f.Source()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	p.generated.files[name] = text
	return nil
}

// backendFolder is relative to the package.
func (p *Package) backendFolder() string {
	if p.Codecs {
		return "."
	}
	return "internal/" + p.Backend.Name
}

func (p *Package) backendPath() string { return path.Join(p.SitePath(), p.backendFolder()) }

func (p *Package) runBackend(ctx context.Context) error {
	dir := filepath.Join(p.generated.Dir, p.generated.folder)
	target := gen.Target{Dir: p.generated.Dir, ImportPath: p.generated.ImportPath, Env: p.generated.Env, Namespace: namespaceOf(p.identity())}
	if !p.Codecs {
		target.Dir, target.ImportPath, target.Variant = filepath.Join(dir, "internal"), p.SitePath()+"/internal", p.Rows[0]
	}
	var roots []gen.Root
	for _, r := range p.roots {
		roots = append(roots, gen.Root{Type: r.Model, Peek: r.peek, Called: r.Name})
	}
	err := p.Backend.Run(ctx, target, roots)
	if err != nil {
		return err
	}
	if p.generated.files, err = fileset.Read(os.DirFS(dir), "."); err != nil {
		return err
	}
	for _, adapter := range p.Backend.Adapters {
		if adapter.Base != "" && (p.Codecs || adapter.Variant == p.Rows[0]) {
			if err := p.saveBase(adapter.Base); err != nil {
				return err
			}
		}
	}
	if p.Codecs {
		return nil
	}
	f := gen.NewFile(gen.PackageName(p.Backend.Name))
	f.Line("// If the types have changed, that package is the first and only one to fail.\nimport _ %q", p.SitePath()+"/"+currentFolder)
	return p.save(p.backendFolder()+"/current.go", f)
}

// saveBase writes the package of a [gen.Adapter.Base].
func (p *Package) saveBase(row string) error {
	f, err := p.generated.Recipes.Base(row, p.models(), p.changes.Cases)
	if err != nil {
		return err
	}
	return p.save(path.Join(p.backendFolder(), gen.BaseFolder(row), "base.go"), f)
}

var notInName = regexp.MustCompile(`[^a-z0-9]`)

// namespaceOf gives "example_com.shop.internal.orderwire". Two paths that differ only in case or punctuation
// would give the same, so a path that has either, beyond its host's dots, ends in a hash.
func namespaceOf(importPath string) string {
	parts := strings.Split(importPath, "/")
	exact := strings.Join(slices.Concat(strings.Split(parts[0], "."), parts[1:]), "")
	for i, part := range parts {
		parts[i] = notInName.ReplaceAllString(strings.ToLower(part), "_")
		if !token.IsIdentifier(parts[i]) || parts[i] == "google" {
			parts[i] = "x" + parts[i]
		}
	}
	if notInName.MatchString(exact) {
		parts = append(parts, "h"+fileset.Digest(importPath)[:6])
	}
	return strings.Join(parts, ".")
}

// checkImportable refuses a type that the code must name, and that the user's package cannot.
func (p *Package) checkImportable() error {
	named := slices.Clone(p.changes.Cases)
	for _, r := range p.roots {
		for _, t := range r.Model.All() {
			if t == r.Model || p.Backend != nil {
				named = append(named, t)
			}
		}
	}
	for _, t := range named {
		if why := p.whyUnnameable(t); why != "" {
			return fmt.Errorf("the code must name %s, but %s", t.Display, why)
		}
	}
	return nil
}

var qualifiedName = regexp.MustCompile(`([\w./~%+-]+)\.([\pL_][\pL\pN_]*)`)

// whyUnnameable returns the reason why the package cannot spell t, with the remedy, or "".
func (p *Package) whyUnnameable(t *schema.Type) string {
	if t.Name == "" {
		for _, f := range slices.Concat(t.Fields, t.Omitted) {
			if !token.IsExported(f.Name) || len(f.Index) > 1 {
				return "it is an anonymous struct with an unexported field; give it a name"
			}
		}
		for _, inner := range partsOf(t) {
			if why := p.whyUnnameable(inner); why != "" {
				return why
			}
		}
		return ""
	}
	for _, ref := range qualifiedName.FindAllStringSubmatch(t.PkgPath+"."+t.Name, -1) {
		switch importPath, name := strings.ReplaceAll(ref[1], "%2e", "."), ref[2]; {
		case !token.IsExported(name):
			return name + " is unexported; export it"
		case p.generated.NameOf(importPath) == "main":
			return "it is in package main, which cannot be imported; move it to a package of its own"
		case p.Module != "" && !project.MayImport(p.ImportPath, importPath):
			return importPath + " is internal; name a folder below " + project.InternalRoot(importPath)
		}
	}
	return ""
}

// partsOf returns the types that the spelling of t's definition has.
func partsOf(t *schema.Type) []*schema.Type {
	parts := []*schema.Type{t.Key, t.Elem}
	for _, f := range slices.Concat(t.Fields, t.Omitted) {
		parts = append(parts, f.Type)
	}
	return slices.DeleteFunc(parts, func(part *schema.Type) bool { return part == nil })
}
