package footprint

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/source/project"
)

// A checker type-checks packages for one architecture. To compile them
// for another would take the standard library too: a minute for each, from cold.
type checker struct {
	arch    string
	listed  project.Packages
	files   *token.FileSet
	checked map[string]checked
}

type checked struct {
	*types.Package
	faulty bool
}

func newChecker(arch string, listed project.Packages) checker {
	return checker{arch, listed, token.NewFileSet(), map[string]checked{}}
}

func (c checker) sizeOfInt() int64 { return types.SizesFor("gc", c.arch).Sizeof(types.Typ[types.Int]) }

type portKey struct{ arch, dir string }

// breaks reports whether a package of there's listing compiles here and not there. It
// checks only one that has other files there, or another size of int, which a constant may overflow.
func (m *Meter) breaks(p *project.Package, here, there checker) bool {
	atHome := here.listed[p.ImportPath]
	switch {
	case p.Error != nil:
		return atHome == nil || atHome.Error == nil
	case atHome != nil && slices.Equal(atHome.GoFiles, p.GoFiles) && here.sizeOfInt() == there.sizeOfInt():
		return false
	}
	key := portKey{there.arch, p.Dir}
	if _, known := m.broken[key]; !known {
		// What the checker refuses here too is its own fault, as with a newer Go than it knows.
		m.broken[key] = there.check(p).faulty && (atHome == nil || !here.check(atHome).faulty)
	}
	return m.broken[key]
}

func (c checker) check(p *project.Package) checked {
	if done, ok := c.checked[p.ImportPath]; ok {
		return done
	}
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		if file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution); err == nil {
			files = append(files, file)
		}
	}
	config := types.Config{
		Sizes: types.SizesFor("gc", c.arch), IgnoreFuncBodies: p.Standard, FakeImportC: true,
		Error: func(error) {}, // go on after the first
		Importer: importer(func(path string) (*types.Package, error) {
			imported := c.listed[cmp.Or(p.ImportMap[path], path)]
			switch {
			case path == "unsafe":
				return types.Unsafe, nil
			case imported == nil:
				return nil, errors.New("it is not listed")
			}
			return c.check(imported).Package, nil
		}),
	}
	pkg, err := config.Check(p.ImportPath, c.files, files, nil)
	c.checked[p.ImportPath] = checked{pkg, err != nil}
	return c.checked[p.ImportPath]
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }
