// Package roots gives the generator its roots from workloads. It is apart
// from package gen so that no serializer depends on the workloads.
package roots

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// Of returns a root for each distinct type among the workloads.
func Of(workloads []workload.Workload) ([]gen.Root, error) {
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
	roots := make([]gen.Root, len(models))
	for i, w := range distinct {
		// One workload's concrete types must not become those of another's interfaces.
		roots[i].Type = models[i]
		if w.Concrete != nil {
			roots[i], err = withConcrete(w)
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

func withConcrete(w workload.Workload) (gen.Root, error) {
	model, err := schema.Of(w.Type, w.Concrete...)
	if err != nil {
		return gen.Root{}, err
	}
	values, err := w.Values(1)
	if err != nil {
		return gen.Root{}, err
	}
	inUse, _ := schema.Of(w.Type, w.Concrete...) // a second model, to prune
	inUse.OmitNilInterfaces(values)
	for _, t := range inUse.All() {
		if t.Kind == schema.Interface && !t.HasMethods {
			return gen.Root{Type: model}, nil
		}
	}
	return gen.Root{Type: model, IdleAny: true}, nil
}
