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
	var types []reflect.Type
	var peeks []string
	for _, w := range workloads {
		if !slices.Contains(types, w.Type) {
			types, peeks = append(types, w.Type), append(peeks, w.Peek)
		}
	}
	models, err := schema.OfAll(types)
	if err != nil {
		return nil, err
	}
	roots := make([]Root, len(models))
	for i, model := range models {
		if roots[i].Type = model; peeks[i] != "" {
			if roots[i].Peek, err = model.Lookup(peeks[i]); err != nil {
				return nil, fmt.Errorf("the peek field: %w", err)
			}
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
