package gen

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/workload"
)

// RootsOf returns a root for each distinct type among the workloads.
func RootsOf(workloads []workload.Workload) ([]Root, error) {
	var distinct []workload.Workload
	var types []reflect.Type
	for _, w := range workloads {
		if !slices.Contains(types, w.Type) {
			distinct, types = append(distinct, w), append(types, w.Type)
		}
	}
	models, err := schema.OfAll(types)
	if err != nil {
		return nil, err
	}
	roots := make([]Root, len(models))
	for i, w := range distinct {
		// One workload's concrete types must not become those of another's interfaces.
		if roots[i].Type = models[i]; w.Concrete != nil {
			roots[i].Type, err = schema.Of(w.Type, w.Concrete...)
		}
		if err == nil && w.Peek != "" {
			roots[i].Peek, err = roots[i].Type.Lookup(w.Peek)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", w.Name, err)
		}
	}
	return roots, nil
}

// Index returns the source of the package "generated", whose function All
// gathers the codecs that the named back ends wrote under importPath.
func Index(importPath string, backends []string) ([]byte, error) {
	f := NewFile("generated")
	f.Import(codecPackage)
	f.Line("// All returns every generated codec.\nfunc All() []codec.Generated {\nreturn slices.Concat[[]codec.Generated](")
	for _, name := range backends {
		f.Line("%s,", f.Qualify(importPath+"/"+name, "Codecs"))
	}
	f.Line(")\n}")
	return f.Source()
}
