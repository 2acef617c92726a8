package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
)

// A File is a parsed file of a package.
type File struct {
	*ast.File
	Path string
}

// Parse reads the package's files, without its tests.
func (p *Package) Parse() ([]File, error) {
	var files []File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, File{file, path})
	}
	return files, nil
}

// A Declaration is a type, a function or a variable at the top of a file.
type Declaration struct {
	File File
	Spec *ast.TypeSpec // nil unless it is a type
}

// Declarations returns those of the files, by name.
func Declarations(files []File) map[string]Declaration {
	declared := map[string]Declaration{}
	for _, file := range files {
		ast.Inspect(file.File, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.File:
				return true
			case *ast.GenDecl:
				return node.Tok != token.CONST
			case *ast.TypeSpec:
				declared[node.Name.Name] = Declaration{file, node}
			case *ast.FuncDecl:
				if node.Recv == nil {
					declared[node.Name.Name] = Declaration{File: file}
				}
			case *ast.ValueSpec:
				for _, name := range node.Names {
					declared[name.Name] = Declaration{File: file}
				}
			}
			return false
		})
	}
	return declared
}
