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
		declared := structs[fold(r.Name)]
		if declared == nil {
			return fmt.Errorf("the generator wrote no struct for %s", r.Name)
		}
		r.GoName = declared.Name.Name
		var names []*ast.Ident
		for _, field := range declared.Type.(*ast.StructType).Fields.List {
			names = append(names, field.Names...)
		}
		for _, f := range r.Fields {
			i := slices.IndexFunc(names, func(name *ast.Ident) bool { return name.IsExported() && fold(name.Name) == fold(f.Name) })
			if i < 0 {
				return fmt.Errorf("the generator wrote no field for %s.%s", r.Name, f.Name)
			}
			f.GoName = names[i].Name
		}
	}
	return nil
}

// declaredStructs returns a package's exported structs by their folded names.
func declaredStructs(dir string) (map[string]*ast.TypeSpec, error) {
	names, err := fs.Glob(os.DirFS(dir), "*.go")
	if err != nil {
		return nil, err
	}
	structs := map[string]*ast.TypeSpec{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() {
				if _, isStruct := spec.Type.(*ast.StructType); isStruct {
					structs[fold(spec.Name.Name)] = spec
				}
			}
		}
	}
	return structs, nil
}
