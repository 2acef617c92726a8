package project

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// A Package is part of what "go list" prints.
type Package struct {
	ImportPath, Name, Dir     string
	Standard, DepOnly         bool
	Match, Imports, Deps      []string
	GoFiles, CgoFiles         []string
	TestGoFiles, XTestGoFiles []string
	SFiles                    []string
	ImportMap                 map[string]string // for the imports that are vendored
	Module                    *debug.Module     // nil in the standard library
	Error                     *struct{ Pos, Err string }
}

// Packages holds packages by their import paths.
type Packages map[string]*Package

// List returns what the arguments of "go list" match, with all that it imports, errors and all.
func List(ctx context.Context, dir string, env []string, args ...string) (Packages, error) {
	const fields = "-json=ImportPath,Name,Dir,Standard,DepOnly,Match,Imports,Deps,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,SFiles,ImportMap,Module,Error"
	output, err := subprocess.Go(ctx, dir, env, append([]string{"list", "-e", "-deps", fields}, args...)...)
	if err != nil {
		return nil, err
	}
	packages := Packages{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		p := new(Package)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading what go list printed: %w", err)
		}
		packages[p.ImportPath] = p
	}
	return packages, nil
}

// Matching returns the package that a pattern stood for, or nil.
func (s Packages) Matching(pattern string) *Package {
	for _, p := range s {
		if slices.Contains(p.Match, pattern) {
			return p
		}
	}
	return nil
}

// Fault returns what is wrong with a package or with one that it needs, or "".
func (s Packages) Fault(importPath string) string {
	if s[importPath] == nil {
		return "there is no package " + importPath
	}
	for _, path := range append([]string{importPath}, s[importPath].Deps...) {
		if p := s[path]; p != nil && p.Error != nil {
			return subprocess.Brief(strings.TrimPrefix(p.Error.Pos+": "+p.Error.Err, ": "))
		}
	}
	return ""
}

// A Declaration is a type, a function or a variable at the top of a file.
type Declaration struct {
	Spec *ast.TypeSpec // nil unless it is a type
	File *ast.File
}

// Declarations returns those of the package by name, without its tests'.
func (p *Package) Declarations() (map[string]Declaration, error) {
	declared := map[string]Declaration{}
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.GenDecl:
				return node.Tok != token.CONST
			case *ast.TypeSpec:
				declared[node.Name.Name] = Declaration{node, file}
			case *ast.FuncDecl:
				if node.Recv == nil {
					declared[node.Name.Name] = Declaration{}
				}
			case *ast.ValueSpec:
				for _, name := range node.Names {
					declared[name.Name] = Declaration{}
				}
			}
			return node == file
		})
	}
	return declared, nil
}

// InternalRoot returns the prefix that whoever imports a package must have.
func InternalRoot(importPath string) string {
	i := strings.LastIndex("/"+importPath+"/", "/internal/")
	switch {
	case i < 0:
		return ""
	case i == 0:
		return "internal/" // the standard library's
	}
	return importPath[:i]
}

// MayImport reports whether one package may import another.
func MayImport(from, importPath string) bool {
	return strings.HasPrefix(from+"/", InternalRoot(importPath))
}
