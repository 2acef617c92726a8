package guard

import (
	"cmp"
	"errors"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/source/project"
	"github.com/serbench/serbench/internal/source/schema"
)

// constantsOf returns those that a type's own package declares for it, for each named integer or string within the model.
func constantsOf(model *schema.Type, packages project.Packages) change.Constants {
	all := change.Constants{}
	c := checker{packages, map[string]*types.Package{}}
	var done []string
	for _, t := range model.All() {
		p := packages[t.PkgPath]
		if p != nil && !p.Standard && (t.Kind.IsInteger() || t.Kind == schema.String) && !slices.Contains(done, t.PkgPath) {
			done = append(done, t.PkgPath)
			addConstants(all, c.check(p))
		}
	}
	return all
}

// A checker works out the declarations of packages. It imports only the user's own,
// so it misses a constant whose value comes from a library.
type checker struct {
	packages project.Packages
	checked  map[string]*types.Package
}

func (c checker) Import(path string) (*types.Package, error) {
	if p := c.packages[path]; isLocal(p) {
		return c.check(p), nil
	}
	return nil, errors.ErrUnsupported
}

func (c checker) check(p *project.Package) *types.Package {
	if c.checked[p.ImportPath] == nil {
		positions, files := parse(p)
		config := types.Config{IgnoreFuncBodies: true, Importer: c, Error: func(error) {}}
		c.checked[p.ImportPath], _ = config.Check(p.ImportPath, positions, files, nil) // it fails on other imports, and goes on
	}
	return c.checked[p.ImportPath]
}

// isLocal reports whether a package, which may be nil, is of no released module.
func isLocal(p *project.Package) bool {
	return p != nil && p.Module != nil && cmp.Or(p.Module.Replace, p.Module).Version == ""
}

// parse returns the files of a package that has compiled, without their comments.
func parse(p *project.Package) (positions *token.FileSet, files []*ast.File) {
	positions = token.NewFileSet()
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		if file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution); err == nil {
			files = append(files, file)
		}
	}
	return positions, files
}

func addConstants(all change.Constants, checked *types.Package) {
	for _, name := range checked.Scope().Names() {
		c, isConstant := checked.Scope().Lookup(name).(*types.Const)
		if !isConstant {
			continue
		}
		named, isNamed := types.Unalias(c.Type()).(*types.Named)
		if !isNamed || named.Obj().Pkg() != checked || c.Val().Kind() != constant.Int && c.Val().Kind() != constant.String {
			continue
		}
		key := checked.Path() + "." + named.Obj().Name()
		if all[key] == nil {
			all[key] = change.Names{}
		}
		all[key][name] = c.Val().ExactString()
		if c.Val().Kind() == constant.String {
			all[key][name] = constant.StringVal(c.Val())
		}
	}
}
