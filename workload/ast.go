package workload

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"reflect"
)

// nodeTypes returns every type of expression, statement, specification and declaration.
func nodeTypes() []reflect.Type {
	var types []reflect.Type
	for _, node := range []ast.Node{
		&ast.BadExpr{}, &ast.Ident{}, &ast.Ellipsis{}, &ast.BasicLit{}, &ast.FuncLit{}, &ast.CompositeLit{},
		&ast.ParenExpr{}, &ast.SelectorExpr{}, &ast.IndexExpr{}, &ast.IndexListExpr{}, &ast.SliceExpr{},
		&ast.TypeAssertExpr{}, &ast.CallExpr{}, &ast.StarExpr{}, &ast.UnaryExpr{}, &ast.BinaryExpr{},
		&ast.KeyValueExpr{}, &ast.ArrayType{}, &ast.StructType{}, &ast.FuncType{}, &ast.InterfaceType{},
		&ast.MapType{}, &ast.ChanType{},

		&ast.BadStmt{}, &ast.DeclStmt{}, &ast.EmptyStmt{}, &ast.LabeledStmt{}, &ast.ExprStmt{}, &ast.SendStmt{},
		&ast.IncDecStmt{}, &ast.AssignStmt{}, &ast.GoStmt{}, &ast.DeferStmt{}, &ast.ReturnStmt{},
		&ast.BranchStmt{}, &ast.BlockStmt{}, &ast.IfStmt{}, &ast.CaseClause{}, &ast.SwitchStmt{},
		&ast.TypeSwitchStmt{}, &ast.CommClause{}, &ast.SelectStmt{}, &ast.ForStmt{}, &ast.RangeStmt{},

		&ast.ImportSpec{}, &ast.ValueSpec{}, &ast.TypeSpec{},
		&ast.BadDecl{}, &ast.GenDecl{}, &ast.FuncDecl{},
	} {
		types = append(types, reflect.TypeOf(node))
	}
	return types
}

type sourceFile struct {
	name string
	text []byte
}

// newTrees goes through the files, more than once if the scale is above 1,
// and takes each that fits in the scale's share of their text.
func newTrees(_ *rand.Rand, scale float64) (map[string]*ast.File, error) {
	sources, size, err := httpSources()
	if err != nil {
		return nil, err
	}
	trees, positions := map[string]*ast.File{}, token.NewFileSet()
	left := scaled(size, scale)
	for pass := 0; float64(pass) < scale; pass++ {
		for _, source := range sources {
			if len(source.text) > left && len(trees) > 0 {
				continue
			}
			left -= len(source.text)
			name := path.Join("net/http", source.name)
			if pass > 0 {
				name = fmt.Sprintf("copy%d/%s", pass, name)
			}
			tree, err := parser.ParseFile(positions, name, source.text, parser.ParseComments)
			if err != nil {
				return nil, fmt.Errorf("the installed Go has source that this program cannot parse; build it with that Go: %w", err)
			}
			trees[name] = unshared(tree)
		}
	}
	return trees, nil
}

// httpSources returns the files of package http in the order of their names, and their total size.
func httpSources() (sources []sourceFile, size int, err error) {
	root, err := goEnv("GOROOT")
	if err != nil {
		return nil, 0, err
	}
	dir := filepath.Join(root, "src", "net", "http")
	names, _ := fs.Glob(os.DirFS(dir), "*.go") // only a bad pattern is an error
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, 0, err
		}
		clause, err := parser.ParseFile(token.NewFileSet(), name, text, parser.PackageClauseOnly)
		if err != nil {
			return nil, 0, err
		}
		if clause.Name.Name == "http" {
			sources, size = append(sources, sourceFile{name, text}), size+len(text)
		}
	}
	if len(sources) == 0 {
		return nil, 0, &MissingError{What: "the source of net/http in " + dir, Remedy: "install Go with the source of its standard library"}
	}
	return sources, size, nil
}
