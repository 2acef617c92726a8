package ffjson

import (
	"go/token"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// generateInPlace gives the generator the package's exported structs, as the ffjson command would.
func generateInPlace(job *gen.Job, p gen.UserPackage) ([]byte, error) {
	f := gen.NewFile("main")
	f.Import("inception "+module+"/inception", module+"/shared")
	var objects string
	for _, t := range p.Root.All() {
		isStruct := t.Kind == schema.Struct && t.PkgPath == p.ImportPath
		if isStruct && token.IsExported(t.Name) && slices.Contains(p.Wanted, t.Name) {
			objects += "{Obj: " + f.Type(t) + "{}},\n"
		}
	}
	if objects == "" {
		return nil, nil
	}
	// It gives its output the permissions of its input.
	output := filepath.Join(job.Dir, "methods.go")
	f.Line("func main() {\ni := inception.NewInception(%q, %q, %q, false)", "main.go", p.Name, output)
	f.Line("i.AddMany([]shared.InceptionType{\n%s})\ni.Execute()\n}", objects)
	if _, err := job.Launch(f); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}
