package main

import (
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/build/gen"
)

// writeIndexes writes two packages that gather every codec. The binary imports "linked", which
// compiles fastest. In "generated", native types are those of the exported wire packages, and no copies.
func writeIndexes(dir string, linkedFolders []string) error {
	if err := save(filepath.Join(dir, "linked", "linked.go"), gen.Index("linked", importPath, linkedFolders)); err != nil {
		return err
	}
	all := gen.NewFile("generated")
	all.Line("// All returns every generated codec.\nfunc All() []codec.Generated {\nall := %s", all.AllCodecs(importPath, exported))
	all.Line(`exported := map[string]bool{}
		for _, g := range all {
			exported[g.Variant] = true
		}
		return append(all, slices.DeleteFunc(%s(), func(g codec.Generated) bool { return exported[g.Variant] })...)
	}`, all.Qualify(importPath+"/linked", "All"))
	return save(filepath.Join(dir, "generated.go"), all)
}

func save(path string, f *gen.File) error {
	source, err := f.Source()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o666)
}
