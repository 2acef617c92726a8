package fold

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A checked package is one that is to be folded.
type checked struct {
	*types.Package
	member string // the import path that was asked for: its own, or one above it
	info   *types.Info
	files  []file
}

type file struct {
	*ast.File
	source []byte
}

func (f file) between(start, end token.Pos) string {
	return string(f.source[start-f.FileStart : end-f.FileStart])
}

// A listed package is what "go list" says of one.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
}

// load returns the members and the packages below them, each after those that it imports.
func load(ctx context.Context, dir string, members []string) ([]*checked, error) {
	memberOf := func(importPath string) string {
		for _, member := range members {
			if strings.HasPrefix(importPath+"/", member+"/") {
				return member
			}
		}
		return ""
	}
	all, err := list(ctx, dir, "-deps", members)
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(all, func(l listed) bool { return memberOf(l.ImportPath) == "" })
	var foreign []string
	for _, l := range own {
		foreign = append(foreign, slices.DeleteFunc(l.Imports, func(path string) bool { return memberOf(path) != "" })...)
	}
	compiled, err := list(ctx, dir, "-export", append(foreign, "unsafe")) // with no path, it would list the folder
	if err != nil {
		return nil, err
	}

	c := newChecker(compiled)
	var packages []*checked
	for _, l := range own {
		pkg, err := c.check(l)
		if err != nil {
			return nil, err
		}
		pkg.member = memberOf(l.ImportPath)
		packages = append(packages, pkg)
	}
	return packages, nil
}

func list(ctx context.Context, dir, flag string, importPaths []string) ([]listed, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", append([]string{"list", "-json=ImportPath,Dir,Export,GoFiles,Imports", flag}, importPaths...)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w: %s", err, &stderr)
	}
	var packages []listed
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var l listed
		if err := decoder.Decode(&l); err != nil {
			return nil, err
		}
		packages = append(packages, l)
	}
	return packages, nil
}

// A checker reads the packages to fold from source, so that they need not be compiled.
type checker struct {
	positions *token.FileSet
	compiled  types.Importer
	done      map[string]*types.Package
}

func newChecker(compiled []listed) *checker {
	exports := map[string]string{}
	for _, l := range compiled {
		exports[l.ImportPath] = l.Export
	}
	positions := token.NewFileSet()
	open := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	return &checker{positions, importer.ForCompiler(positions, "gc", open), map[string]*types.Package{}}
}

// Import implements [types.Importer].
func (c *checker) Import(path string) (*types.Package, error) {
	if pkg := c.done[path]; pkg != nil {
		return pkg, nil
	}
	return c.compiled.Import(path)
}

func (c *checker) check(l listed) (*checked, error) {
	pkg := &checked{info: &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}}
	var trees []*ast.File
	for _, name := range l.GoFiles {
		path := filepath.Join(l.Dir, name)
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		tree, err := parser.ParseFile(c.positions, path, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		trees = append(trees, tree)
		pkg.files = append(pkg.files, file{tree, source})
	}
	var err error
	pkg.Package, err = (&types.Config{Importer: c}).Check(l.ImportPath, c.positions, trees, pkg.info)
	c.done[l.ImportPath] = pkg.Package
	return pkg, err
}
