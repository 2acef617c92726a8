package try

import (
	"go/token"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// declareVariants returns what the worker is to know of each variant, when it verifies root.
func declareVariants(root *schema.Type, serializers []codec.Serializer, backends []gen.Backend) map[string]worker.Declaration {
	declared := worker.Declare(serializers)
	for _, backend := range backends {
		for _, variant := range backend.Variants() {
			i := slices.IndexFunc(serializers, func(s codec.Serializer) bool { return s.Name == results.SerializerOf(variant) })
			if d, ok := declared[variant]; ok && backend.Dialect.Twin {
				d.Twin = twinDifferences(root, backend.Dialect, serializers[i].Format == "JSON")
				declared[variant] = d
			}
		}
	}
	return declared
}

// twinDifferences says what a generator would meet in the declared type, and does not in its twin.
// Running it there would add methods to the user's type, and so change other rows.
func twinDifferences(root *schema.Type, dialect gen.Dialect, readsJSONTags bool) string {
	var lacking, converted []string
	for path, f := range root.LeftOut() {
		if token.IsExported(f.Name) && (!readsJSONTags || !strings.Contains(f.Tag, `json:"-"`)) {
			lacking = append(lacking, path)
		}
	}
	for _, t := range root.All() {
		if t.Kind == schema.Opaque && (dialect.Keep == nil || !dialect.Keep(t)) {
			converted = append(converted, t.Display)
		}
	}
	var differences []string
	if len(lacking) > 0 {
		differences = append(differences, "lacks "+worker.Listed(lacking)+", which the library would see unless a tag that it reads says otherwise")
	}
	if len(converted) > 0 {
		differences = append(differences, "holds "+worker.Listed(converted)+" as what its own methods write, through a conversion of ours")
	}
	if len(differences) == 0 {
		return ""
	}
	return "not tried on the declared type: the timed twin " + strings.Join(differences, ", and ")
}
