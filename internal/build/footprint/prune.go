package footprint

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
)

// Prune returns an overlay for some files of a package. It leaves only the declarations of the names, with their
// methods and all that they refer to. The linker would drop the other functions too, but not the start-up code of what they import.
func Prune(files fileset.Set, names ...string) (fileset.Set, error) {
	paths := slices.Sorted(maps.Keys(files))
	var all []declaration
	var pruned *gen.File
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, files[path], 0)
		if err != nil {
			return nil, err
		}
		pruned = gen.NewFile(file.Name.Name)
		for _, d := range file.Decls {
			all = append(all, declaration{d, file, string(files[path][d.Pos()-file.FileStart : d.End()-file.FileStart])})
		}
	}
	wanted := append(slices.Clip(names), "init")
	for i := 0; i < len(wanted); i++ {
		all = slices.DeleteFunc(all, func(d declaration) bool {
			if !d.isOf(wanted[i]) {
				return false
			}
			d.copyTo(pruned)
			wanted = append(wanted, d.references()...)
			return true
		})
	}
	overlay := fileset.Set{}
	for _, path := range paths {
		overlay[path] = nil
	}
	var err error
	overlay[paths[0]], err = pruned.Source()
	return overlay, err
}

type declaration struct {
	ast.Decl
	file *ast.File
	text string
}

// isOf reports whether d declares a name, or a method of it.
func (d declaration) isOf(name string) bool {
	if function, ok := d.Decl.(*ast.FuncDecl); ok && function.Recv == nil {
		return function.Name.Name == name
	} else if ok {
		return slices.ContainsFunc(identifiers(function.Recv.List[0].Type), func(id *ast.Ident) bool { return id.Name == name })
	}
	object := d.file.Scope.Lookup(name)
	return object != nil && d.Pos() <= object.Pos() && object.Pos() < d.End()
}

// references returns the names in d that mean something outside it.
func (d declaration) references() (names []string) {
	for _, id := range identifiers(d.Decl) {
		if slices.Contains(d.file.Unresolved, id) || id.Obj != nil && id.Obj == d.file.Scope.Lookup(id.Name) {
			names = append(names, id.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func identifiers(root ast.Node) (all []*ast.Ident) {
	for node := range ast.Preorder(root) {
		if id, ok := node.(*ast.Ident); ok {
			all = append(all, id)
		}
	}
	return all
}

func (d declaration) copyTo(f *gen.File) {
	for _, spec := range d.file.Imports {
		importPath := strings.Trim(spec.Path.Value, `"`)
		if spec.Name != nil {
			importPath = spec.Name.Name + " " + importPath
		}
		f.Import(importPath)
	}
	f.Line("%s\n", d.text)
}
