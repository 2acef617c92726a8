package ffjson

import (
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// generateInPlace gives the generator the package's exported structs, as the ffjson command would.
func generateInPlace(job *gen.Job, p gen.UserPackage) ([]byte, error) {
	for _, t := range p.Root.All() {
		if judgedByJSON(t) {
			return nil, fmt.Errorf("%s has hidden state, so the generated MarshalJSON would be its own judge", t.Display)
		}
	}
	f := gen.NewFile("main")
	f.Import("ffjsoninception "+module+"/inception", module+"/shared")
	var objects string
	for _, t := range p.Root.All() {
		if isGenerated(t, p) && slices.Contains(p.Wanted, t.Name) && !slices.Contains(p.Remedies, skip(t)) {
			objects += "{Obj: " + f.Type(t) + "{}},\n"
		}
	}
	if objects == "" {
		return nil, nil
	}
	// It gives its output the permissions of its input.
	output := filepath.Join(job.Dir, "methods.go")
	f.Line("func main() {\ni := ffjsoninception.NewInception(%q, %q, %q, false)", "main.go", p.Name, output)
	f.Line("i.AddMany([]shared.InceptionType{\n%s})\ni.Execute()\n}", objects)
	if _, err := job.Launch(f); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// judgedByJSON reports whether a generated MarshalJSON could become the way that t's values are restored and compared.
func judgedByJSON(t *schema.Type) bool {
	if t.Kind == schema.Opaque {
		return t.Forms[0] == schema.Gob
	}
	hidden := func(f *schema.Field) bool { return !f.Marker && !token.IsExported(f.Name) || len(f.Index) > 1 }
	return slices.ContainsFunc(slices.Concat(t.Fields, t.Omitted), hidden)
}

func isGenerated(t *schema.Type, p gen.UserPackage) bool {
	return (t.Kind == schema.Struct || t.Kind == schema.Opaque) && t.PkgPath == p.ImportPath && gen.Nameable(t)
}

func skip(t *schema.Type) string { return `the comment "ffjson: skip" on ` + t.Name }

// remedies spares the structs whose MarshalText a generated MarshalJSON would override.
func remedies(p gen.UserPackage) (remedies []string) {
	for _, t := range p.Root.All() {
		if isGenerated(t, p) && slices.Contains(t.Forms, schema.Text) && !slices.Contains(t.Forms, schema.JSON) {
			remedies = append(remedies, skip(t))
		}
	}
	return remedies
}
