package try

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// isForeign reports whether t is of the standard library or of a downloaded module.
func (s *subject) isForeign(t *schema.Type) bool {
	p := s.Packages[t.PkgPath]
	return t.Name != "" && (p == nil || p.Standard || strings.HasPrefix(p.Dir, filepath.Clean(s.Project.GOMODCACHE)+string(filepath.Separator)))
}

// A userPackage is the source of a package that declares some of the subject's types.
type userPackage struct {
	gen.UserPackage
	declared map[string]ast.Expr
	methods  map[string][]string // by their receiver
	held     []string            // the types within the subject
}

func (s *subject) userPackages() ([]userPackage, error) {
	held := map[string][]string{}
	for _, t := range s.root.Type.All() {
		if t.Name != "" && !s.isForeign(t) {
			held[t.PkgPath] = append(held[t.PkgPath], baseName(t))
		}
	}
	var packages []userPackage
	for _, importPath := range slices.Sorted(maps.Keys(held)) {
		listed := s.Packages[importPath]
		p := userPackage{
			gen.UserPackage{ImportPath: importPath, Name: listed.Name, Files: map[string][]byte{}, Root: s.root.Type, Foreign: s.isForeign},
			map[string]ast.Expr{}, map[string][]string{}, held[importPath],
		}
		for _, name := range slices.Concat(listed.GoFiles, listed.CgoFiles) {
			text, readErr := os.ReadFile(filepath.Join(listed.Dir, name))
			file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
			if err := cmp.Or(readErr, err); err != nil {
				return nil, err
			}
			p.Files[name] = text
			ast.Inspect(file, p.note)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

func (p userPackage) note(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.TypeSpec:
		p.declared[node.Name.Name] = node.Type
	case *ast.FuncDecl:
		if node.Recv != nil {
			receiver, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"), "[")
			p.methods[receiver] = append(p.methods[receiver], node.Name.Name)
		}
	case *ast.File, *ast.GenDecl:
		return true
	}
	return false
}

// has reports whether any type within the subject has the method.
func (p userPackage) has(method string) bool {
	return slices.ContainsFunc(p.held, func(name string) bool { return slices.Contains(p.methods[name], method) })
}

// lacking wants the method for the types that the subject reaches, even by a field that is
// left out. It wants it for no other, so that what the generator cannot do there is not held against it.
func (p userPackage) lacking(method string) gen.UserPackage {
	reached := map[string]bool{}
	var reach func(ast.Node) bool
	reach = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			if len(node.Names) == 0 || slices.ContainsFunc(node.Names, (*ast.Ident).IsExported) {
				ast.Inspect(node.Type, reach)
			}
			return false
		case *ast.SelectorExpr:
			return false
		case *ast.Ident:
			if definition := p.declared[node.Name]; definition != nil && !reached[node.Name] {
				reached[node.Name] = true
				ast.Inspect(definition, reach)
			}
		}
		return true
	}
	for _, name := range p.held {
		reach(ast.NewIdent(name))
	}
	for _, name := range slices.Sorted(maps.Keys(p.declared)) {
		if reached[name] && !slices.Contains(p.methods[name], method) {
			p.Wanted = append(p.Wanted, name)
		} else {
			p.Others = append(p.Others, name)
		}
	}
	return p.UserPackage
}
