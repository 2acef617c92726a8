package try

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
)

// A goPackage is part of what "go list" prints.
type goPackage struct {
	ImportPath, Name, Dir     string
	Standard, DepOnly         bool
	Match, Imports, Deps      []string
	GoFiles, CgoFiles         []string
	TestGoFiles, XTestGoFiles []string
	Error                     *struct{ Pos, Err string }
}

// A packageSet holds packages by their import paths.
type packageSet map[string]*goPackage

// list returns what the arguments match, with all that it imports, errors and all.
func (w *workspace) list(ctx context.Context, args ...string) (packageSet, error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,DepOnly,Match,Imports,Deps,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Error"
	output, err := w.goCommand(ctx, append([]string{"list", "-e", "-deps", fields}, args...)...)
	if err != nil {
		return nil, err
	}
	packages := packageSet{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		p := new(goPackage)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading what go list printed: %w", err)
		}
		packages[p.ImportPath] = p
	}
	return packages, nil
}

// matching returns the package that a pattern stood for, or nil.
func (s packageSet) matching(pattern string) *goPackage {
	for _, p := range s {
		if slices.Contains(p.Match, pattern) {
			return p
		}
	}
	return nil
}

// fault returns what is wrong with a package or with one that it needs, or "".
func (s packageSet) fault(importPath string) string {
	if s[importPath] == nil {
		return "there is no package " + importPath
	}
	for _, path := range append([]string{importPath}, s[importPath].Deps...) {
		if p := s[path]; p != nil && p.Error != nil {
			if p.Error.Pos != "" {
				return brief(p.Error.Pos + ": " + p.Error.Err)
			}
			return brief(p.Error.Err)
		}
	}
	return ""
}

// A sourceFile is a parsed file of a package.
type sourceFile struct {
	*ast.File
	path      string
	positions *token.FileSet
}

func (p *goPackage) parse() ([]sourceFile, error) {
	var files []sourceFile
	positions := token.NewFileSet()
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, sourceFile{file, path, positions})
	}
	return files, nil
}

// A declaration is a type, a function or a variable at the top of a file.
type declaration struct {
	file sourceFile
	spec *ast.TypeSpec // nil unless it is a type
}

func declarations(files []sourceFile) map[string]declaration {
	declared := map[string]declaration{}
	for _, file := range files {
		for _, decl := range file.Decls {
			if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil {
				declared[function.Name.Name] = declaration{file: file}
			} else if group, ok := decl.(*ast.GenDecl); ok {
				addSpecs(declared, file, group)
			}
		}
	}
	return declared
}

func addSpecs(declared map[string]declaration, file sourceFile, group *ast.GenDecl) {
	for _, spec := range group.Specs {
		if typeSpec, ok := spec.(*ast.TypeSpec); ok {
			declared[typeSpec.Name.Name] = declaration{file, typeSpec}
		} else if group.Tok == token.VAR {
			for _, name := range spec.(*ast.ValueSpec).Names {
				declared[name.Name] = declaration{file: file}
			}
		}
	}
}
