package guard

import (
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
	var done []string
	for _, t := range model.All() {
		p := packages[t.PkgPath]
		if p != nil && !p.Standard && (t.Kind.IsInteger() || t.Kind == schema.String) && !slices.Contains(done, t.PkgPath) {
			done = append(done, t.PkgPath)
			addConstants(all, p)
		}
	}
	return all
}

// addConstants loads no imports, so it misses a constant whose value comes from another package.
func addConstants(all change.Constants, p *project.Package) {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		if file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution); err == nil {
			files = append(files, file)
		}
	}
	config := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	checked, _ := config.Check(p.ImportPath, positions, files, nil) // it fails on the imports, and goes on
	for _, name := range checked.Scope().Names() {
		c, isConstant := checked.Scope().Lookup(name).(*types.Const)
		if !isConstant {
			continue
		}
		named, isNamed := types.Unalias(c.Type()).(*types.Named)
		if !isNamed || c.Val().Kind() != constant.Int && c.Val().Kind() != constant.String {
			continue
		}
		key := p.ImportPath + "." + named.Obj().Name()
		if all[key] == nil {
			all[key] = change.Names{}
		}
		all[key][name] = c.Val().ExactString()
		if c.Val().Kind() == constant.String {
			all[key][name] = constant.StringVal(c.Val())
		}
	}
}
