package gen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// readGoNames learns from the generator's output what it called each record
// and field. Guessing would mean copying every generator's rules of case.
func (j *Job) readGoNames() error {
	structs, err := declaredStructs(filepath.Join(j.Dir, WirePackage))
	if err != nil {
		return err
	}
	for _, r := range j.Records {
		candidates := structs[fold(r.Name)]
		if candidates == nil {
			return fmt.Errorf("the generator wrote no struct for %s", r.Name)
		}
		// A longer name is that of a case, as Shape_Circle is beside ShapeCircle.
		declared := slices.MinFunc(candidates, func(a, b *ast.TypeSpec) int { return len(a.Name.Name) - len(b.Name.Name) })
		r.GoName = declared.Name.Name
		for _, f := range r.Fields {
			holders := []*ast.TypeSpec{declared}
			if j.dialect.Accessors { // only the builder shows the names
				holders = append(holders, structs[fold(r.Name+"Builder")]...)
			}
			if r.Role == Union { // a case may lie in a struct of its own, or in none
				holders = append(holders, structs[fold(r.Name+f.Name)]...)
			}
			if name := fieldName(holders, f.Name); name != "" {
				f.GoName = name
			} else if r.Role != Union {
				return fmt.Errorf("the generator wrote no field for %s.%s", r.Name, f.Name)
			}
		}
	}
	return nil
}

// fieldName returns how the first of the structs that has such a field spells it, or "".
func fieldName(structs []*ast.TypeSpec, name string) string {
	for _, declared := range structs {
		for _, field := range declared.Type.(*ast.StructType).Fields.List {
			for _, id := range field.Names {
				if id.IsExported() && fold(id.Name) == fold(name) {
					return id.Name
				}
			}
		}
	}
	return ""
}

// declaredStructs returns a package's exported structs by their folded names.
func declaredStructs(dir string) (map[string][]*ast.TypeSpec, error) {
	names, err := fs.Glob(os.DirFS(dir), "*.go")
	if err != nil {
		return nil, err
	}
	structs := map[string][]*ast.TypeSpec{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() {
				if _, isStruct := spec.Type.(*ast.StructType); isStruct {
					structs[fold(spec.Name.Name)] = append(structs[fold(spec.Name.Name)], spec)
				}
			}
		}
	}
	return structs, nil
}
