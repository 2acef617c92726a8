package gentest

import (
	"github.com/serbench/serbench/internal/build/gen/awkward"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// WrongOnBytes returns the Limits of a variant that is not unsafe, and whose decoded bytes point into its input.
func WrongOnBytes(variant string) map[string]results.Status {
	limits := map[string]results.Status{}
	for _, w := range awkward.WithRecords() {
		if w.Name == "nil-elements" { // its type has bytes, but none of its values does
			continue
		}
		model, _ := schema.Of(w.Type, w.Concrete...) // Run reports an error
		for _, t := range model.All() {
			if t.Kind == schema.Bytes {
				limits[variant+" "+w.Name] = results.Wrong
			}
		}
	}
	return limits
}
