package catalog

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// A Feature is a trait that rows can be filtered by.
type Feature struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// Features returns every feature.
func Features() []Feature {
	return []Feature{
		{"reflect", "inspects the type at run time, so there is no code to generate"},
		{"codegen", "runs code that a generator wrote for the type, the library's or serbench's"},
		{"manual", "calls the library's primitives field by field"},
		{"text", "writes text that people can read"},
		{"binary", "writes a binary format"},
		{"varint", "writes small integers in fewer bytes"},
		{"raw", "writes numbers at a fixed width"},
		{"int", "carries Go's int as it is, over its whole range, with no conversion to int64"},
		{"native", "is timed on the library's own generated type, without conversion"},
		{"reuse", "reuses the output buffer"},
		{"fixbuf", "writes into a buffer whose size is fixed beforehand"},
		{"unsafe", "decodes to a value that may point into the input"},
		{"unsafestr", "decodes to strings that point into the input, but copies byte slices"},
		{"unsafeunm", "uses package unsafe for decoding, and encodes as its safe row does"},
		{"notunsafe", "uses package unsafe for all but strings; decoded data is copied"},
		{"stream", "carries many messages on one long-lived encoder or decoder"},
		{"schema", "describes the type in a schema, apart from the Go source"},
	}
}

// FeatureNames returns the names of the [Features].
func FeatureNames() []string {
	var names []string
	for _, f := range Features() {
		names = append(names, f.Name)
	}
	return names
}

// rivals maps a variant's feature to the one that it no longer inherits.
var rivals = map[string]string{"raw": "varint", "varint": "raw", "codegen": "reflect"}

func rowFeatures(s codec.Serializer, v codec.Variant, modes []string) []string {
	own := slices.Concat(v.Features, modes)
	inherited := slices.DeleteFunc(slices.Clone(s.Features), func(feature string) bool {
		return slices.ContainsFunc(own, func(o string) bool { return rivals[o] == feature })
	})
	return slices.DeleteFunc(FeatureNames(), func(feature string) bool {
		if feature == "fixbuf" && !slices.Contains(modes, results.ModeReuse) {
			return true
		}
		return !slices.Contains(own, feature) && !slices.Contains(inherited, feature)
	})
}
