// Package recipe writes the Go source that sets a library up as a row measured it,
// for the rows that need no generator.
//
// A recipe is the file recipe.tmpl beside the library's adapter. It defines some
// of the blocks that blocks.tmpl lists, and asks a [dish] for the row's modes and
// about the type. Two things are made from it:
//
//   - [Book.Setup] is a few lines to paste: the options, and one call each way.
//   - [Book.Write] is the body of an emitted package. It also keeps the coders
//     that the row keeps, in pools, and registers the types that interfaces hold.
package recipe

import (
	_ "embed"
	"fmt"
	"io/fs"
	"slices"
	"text/template"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

//go:embed blocks.tmpl
var blocks string

// A Book has the recipes of some serializers. The zero Book has none.
type Book struct {
	Serializers []codec.Serializer

	// Files is laid out as the folder serializer. It has NAME/recipe.tmpl, the
	// templates internal/*/*.tmpl that several share, and the Go files that they borrow from.
	Files fs.FS
}

// Has reports whether a row has a recipe. One that needs generated code has none, and nor has a stream.
func (b Book) Has(row string) bool {
	if results.HasMode(row, results.ModeStream) || b.variant(row).New == nil {
		return false
	}
	_, err := fs.Stat(b.Files, fileOf(row))
	return err == nil
}

// variant returns the zero one for an unknown row.
func (b Book) variant(row string) codec.Variant {
	name := results.Variant(row)
	for _, s := range b.Serializers {
		for _, v := range s.Variants {
			if results.RowName(s.Name, v.Modes...) == name {
				return v
			}
		}
	}
	return codec.Variant{}
}

func fileOf(row string) string { return results.SerializerOf(row) + "/recipe.tmpl" }

func (b Book) parse(row string) (*template.Template, error) {
	if !b.Has(row) {
		return nil, fmt.Errorf("%s has no recipe", row)
	}
	return template.Must(template.New("").Parse(blocks)).ParseFS(b.Files, "internal/*/*.tmpl", fileOf(row))
}

// Concrete returns the declared types of the roots' interfaces. It keeps the
// order in which they were declared, as far as the model shows it.
func Concrete(roots ...*schema.Type) []*schema.Type {
	interfaces := interfacesOf(roots)
	slices.SortStableFunc(interfaces, func(a, b *schema.Type) int { return len(b.Cases) - len(a.Cases) })
	var concrete []*schema.Type
	for _, iface := range interfaces {
		for _, held := range iface.Cases {
			concrete = appendNew(concrete, held)
		}
	}
	return concrete
}

func interfacesOf(roots []*schema.Type) (interfaces []*schema.Type) {
	for _, root := range roots {
		for _, t := range root.All() {
			if t.Kind == schema.Interface {
				interfaces = appendNew(interfaces, t)
			}
		}
	}
	return interfaces
}

// appendNew compares by name, since each root may have a model of its own.
func appendNew(types []*schema.Type, t *schema.Type) []*schema.Type {
	same := func(other *schema.Type) bool {
		return other.Display == t.Display && pointee(other).PkgPath == pointee(t).PkgPath
	}
	if slices.ContainsFunc(types, same) {
		return types
	}
	return append(types, t)
}

func pointee(t *schema.Type) *schema.Type {
	if t.Kind == schema.Pointer {
		return t.Elem
	}
	return t
}
