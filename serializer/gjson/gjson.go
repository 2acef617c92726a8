// Package gjson adapts github.com/tidwall/gjson.
package gjson

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
)

const module = "github.com/tidwall/gjson"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "gjson",
	Module:        module,
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"manual", "text", "int"},
	Settings:      []string{"its input comes from encoding/json", "decode calls ValidBytes first; peek does not"},
	Causes:        jsontwin.Causes,
	Notes: "It only reads JSON, and suits picking a few values out of a document by path: see its peek. To fill a " +
		"struct you write the loop over its keys yourself, and the strings then keep the whole document in memory. " +
		"It checks syntax only when asked, and converts a value of the wrong type or range without an error.",
	Variants: []codec.Variant{
		{Options: validation},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafestr", "unsafeunm"},
			Settings: []string{"the input is cast to a string, not copied"}, Options: validation,
		},
		{Modes: []string{"defaults"}},
	},
}

var validation = []codec.Option{{Name: "gjson.ValidBytes before reading"}}

const validate = "if !gjson.ValidBytes(data) {\nreturn ErrSyntax\n}\n"

const inPlace = `unsafe.String(unsafe.SliceData(data), len(data))`

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "gjson",
	Refuse:   refuse,
	Generate: generate,
	Imports:  []string{module, "encoding/json"},
	Adapters: []gen.Adapter{
		adapter("gjson", validate, `gjson.ParseBytes(data)`, `gjson.GetBytes(data, PathIn{{.Name}})`),
		adapter("gjson+unsafe", validate, `gjson.Parse(`+inPlace+`)`, `gjson.Get(`+inPlace+`, PathIn{{.Name}})`),
		adapter("gjson+defaults", "", `gjson.ParseBytes(data)`, `gjson.GetBytes(data, PathIn{{.Name}})`),
	},
}}

func refuse(t *schema.Type) string {
	if t.Kind == schema.Map && !jsontwin.MarshalsItself(t) && needsAddress(t.Elem) {
		return "encoding/json, which writes its input, cannot marshal a " + t.Elem.Display + " in a map"
	}
	return jsontwin.Refuse(t)
}

func needsAddress(t *schema.Type) bool {
	return t.Kind == schema.Opaque && slices.Contains(t.Forms, schema.Text) && !t.TextByValue
}

func adapter(variant, check, parse, get string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Encode:  `return json.Marshal(m)`,
		Decode:  check + `err := Read{{.Name}}(m, ` + parse + `)`,
		Peek:    `return Peek{{.Name}}(m, ` + get + `)`,
		Fields:  `ReadOnly: true,`,
	}
}
