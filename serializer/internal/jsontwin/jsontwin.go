// Package jsontwin has what the JSON back ends share: encoding/json's rules for
// a struct, and twins that a generator reads as encoding/json reads the originals.
package jsontwin

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Dialect returns the dialect of a generator that adds the named methods.
func Dialect(methods ...string) gen.Dialect {
	return gen.Dialect{
		Twin: true, DefinedBoxes: true, Arrays: true, Time: true,
		Widen:      map[schema.Kind]schema.Kind{schema.Uintptr: schema.Uint64},
		MapKey:     gen.AnyKey,
		Keep:       keep,
		FieldWords: gen.Words{Reserved: methods},
	}
}

// keep also leaves alone hidden state that has no method for JSON. The generators
// lose it, and a twin that converted it would hide that.
func keep(t *schema.Type) bool {
	if MarshalsItself(t) {
		return gen.Nameable(t) || t.Kind == schema.Interface
	}
	return t.Kind == schema.Interface || IsNumber(t) || t.Kind == schema.Opaque || t.Kind == schema.Time
}

// Causes are the losses that JSON itself brings.
var Causes = []codec.Cause{
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "JSON has one kind of number, and does not name a value's type"},
}

// IsNumber reports whether t is json.Number.
func IsNumber(t *schema.Type) bool { return t.PkgPath == "encoding/json" && t.Name == "Number" }

// MarshalsItself reports whether encoding/json would call t's own methods.
func MarshalsItself(t *schema.Type) bool {
	return slices.Contains(t.Forms, schema.JSON) || slices.Contains(t.Forms, schema.Text)
}

// Refuse gives the reason against a type that JSON cannot carry.
func Refuse(t *schema.Type) string {
	switch {
	case MarshalsItself(t):
		return ""
	case len(t.Cases) > 0:
		return "JSON has no unions, so it cannot tell which declared type an interface holds"
	}
	return cmp.Or(limit.Common(t), limit.TextKeys(t))
}

// Stumps gives the reason against the types that defeat both ffjson and codecgen.
func Stumps(t *schema.Type) string {
	if t.Kind == schema.Pointer && t.Elem.Kind == schema.Pointer {
		return "its code for a pointer to a pointer does not compile"
	}
	seen := map[*schema.Type]bool{}
	for ; t != nil; t = t.Elem {
		if seen[t] {
			return "its generator never ends on a type that holds itself with no struct between"
		}
		seen[t] = true
	}
	return ""
}
