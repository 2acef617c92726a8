// Package gencode adapts github.com/andyleap/gencode.
package gencode

import (
	"fmt"
	"slices"
	"text/template"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:     "gencode",
	Module:   "github.com/andyleap/gencode",
	Format:   "Gencode",
	Licence:  "GPL-2.0-only",
	Features: []string{"codegen", "schema", "binary", "fixbuf"},
	Causes: []codec.Cause{
		{Of: codec.EmptyBecameNil, Owner: codec.BySchema, Why: "a list has one form for nil and empty; a pointer to it would tell them apart"},
	},
	Notes: "Writes bare fields in order, for Go programs that share one version of the schema; it has no maps. " +
		"Decoding checks nothing, so a damaged message panics or allocates whatever it claims to hold. " +
		"The licence is that of the generator: its output imports only the standard library.",
	Variants: []codec.Variant{
		{Features: []string{"raw"}, Reuse: true, Native: true},
		{Modes: []string{"varint"}, Settings: []string{"integers wider than a byte are vint32, vuint64 and so on"}, Reuse: true, Native: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	backend("gencode", "gencode", fixed),
	backend("gencode-varint", "gencode+varint", varying),
}

// integers is the prefix that chooses how an integer is written.
type integers string

const (
	fixed   integers = ""
	varying integers = "v"
)

func backend(name, variant string, ints integers) gen.Backend {
	return gen.Backend{
		Name:     name,
		Dialect:  dialect,
		Generate: ints.generate,
		Adapters: []gen.Adapter{{Variant: variant, Encode: `return m.Marshal(buf)`, Decode: `_, err := m.Unmarshal(data)`, Native: true}},
	}
}

var dialect = gen.Dialect{
	Widen:  map[schema.Kind]schema.Kind{schema.Int: schema.Int64, schema.Uint: schema.Uint64, schema.Uintptr: schema.Uint64},
	Arrays: true,
	Time:   true,
	// The code for an array in a list does not compile, and that for one in
	// another array has one index for both. A struct around it adds no bytes.
	Nests: func(parent schema.Kind, child *gen.Wire) bool {
		return parent == schema.Struct || child.Kind != schema.Array
	},
	Unions:     idl.InField(needsStruct),
	FieldWords: gen.Words{Reserved: []string{"Size", "Marshal", "Unmarshal"}},
}

// needsStruct reports whether a case needs a struct around it, which adds no bytes, to have a Go type of its own.
func needsStruct(earlier []*gen.Field, held *gen.Wire) bool {
	return held.Record == nil && !held.Kind.IsScalar() ||
		slices.ContainsFunc(earlier, func(f *gen.Field) bool { return f.Wire.Kind == held.Kind && f.Wire.Record == held.Record })
}

// The schema language has no comments, so the file cannot say that it is generated.
const (
	schemaFile     = "gencode.schema"
	schemaTemplate = `{{range $i, $record := .Records}}{{if $i}}
{{end}}struct {{.Name}} {
{{- if isUnion .}}
	` + gen.UnionField + ` union {
{{- range .Fields}}
		{{type .Wire}}
{{- end}}
	}
{{- else}}
{{- range .Fields}}
	{{.Name}} {{type .Wire}}
{{- end}}
{{- end}}
}
{{end}}`
)

func (ints integers) generate(job *gen.Job) error {
	job.SortFields()
	funcs := template.FuncMap{"type": ints.typeOf, "isUnion": idl.IsUnion}
	if err := job.WriteTemplate(gen.WirePackage+"/"+schemaFile, schemaTemplate, funcs); err != nil {
		return err
	}
	if err := job.Tool("gencode", "go", "-schema", schemaFile, "-package", gen.WirePackage); err != nil {
		return err
	}
	return job.WriteConverters()
}

func (ints integers) typeOf(w *gen.Wire) string {
	switch w.Kind {
	case schema.Pointer:
		return "*" + ints.typeOf(w.Elem)
	case schema.Slice:
		return "[]" + ints.typeOf(w.Elem)
	case schema.Array:
		return fmt.Sprintf("[%d]%s", w.Source.Len, ints.typeOf(w.Elem))
	case schema.Struct:
		return w.Record.Name
	case schema.Uint8:
		return "byte" // whose lists are copied whole
	}
	if w.Kind.IsInteger() && w.Kind != schema.Int8 {
		return string(ints) + string(w.Kind)
	}
	return string(w.Kind)
}
