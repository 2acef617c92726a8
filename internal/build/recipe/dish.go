package recipe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A dish is what a recipe is asked for. Its exported methods and fields are for the templates.
type dish struct {
	Brief  bool   // it is for [Book.Setup], so nothing can name a type of the user's
	Suffix string // tells one type's declarations from another's

	*kitchen
	roots []*schema.Type // all of them for the block "setup", and otherwise one
}

// A kitchen is what the dishes of one file share.
type kitchen struct {
	row      results.RowID
	recipe   *template.Template
	borrower borrower
	file     *gen.File
	concrete []*schema.Type
	err      error // the first of any block
}

func (b Book) newDish(f *gen.File, row string, roots, concrete []*schema.Type) (dish, error) {
	recipe, err := b.parse(row)
	if err != nil {
		return dish{}, err
	}
	id := results.ParseRow(row)
	if b.variant(row).NewRegistered == nil {
		concrete = nil
	}
	d := dish{kitchen: &kitchen{row: id, recipe: recipe, borrower: newBorrower(b.Files, f), file: f, concrete: concrete}, roots: roots}
	f.Import("sync")
	f.Import(d.lines("imports")...)
	return d, nil
}

// Block returns the text of a block, or "" if the recipe does not define it.
func (d dish) Block(name string) string {
	if d.recipe.Lookup(name) == nil {
		return ""
	}
	var text strings.Builder
	err := d.recipe.ExecuteTemplate(&text, name, d)
	d.err = cmp.Or(d.err, err)
	return strings.TrimSpace(text.String())
}

func (d dish) lines(block string) (lines []string) {
	for line := range strings.Lines(d.Block(block)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// kept returns a block that only a row with kept coders uses.
func (d dish) kept(block string) string {
	if d.Defaults() {
		return ""
	}
	return d.Block(block)
}

func (d dish) Serializer() string    { return d.row.Serializer }
func (d dish) Mode(mode string) bool { return d.row.Has(mode) }
func (d dish) Defaults() bool        { return d.Mode(results.ModeDefaults) }
func (d dish) V() string             { return d.Block("value") }
func (d dish) Data() string          { return d.Block("input") }

// Copies reports whether the row copies the input for a library whose values point into it.
func (d dish) Copies() bool { return !d.Defaults() && !d.Mode(results.ModeUnsafe) }

// Root returns the type's model, or that of what it points to.
func (d dish) Root() *schema.Type { return pointee(d.roots[0]) }

// RootIs reports whether [dish.Root] is of one of the kinds.
func (d dish) RootIs(kinds ...schema.Kind) bool { return slices.Contains(kinds, d.Root().Kind) }

// RootHas reports whether [dish.Root] marshals itself to a form.
func (d dish) RootHas(form schema.Form) bool { return slices.Contains(d.Root().Forms, form) }

// Type spells the type.
func (d dish) Type() string {
	if d.Brief {
		return typeParameter
	}
	return d.file.Type(d.roots[0])
}

// Spell spells any other.
func (d dish) Spell(t *schema.Type) string { return d.file.Type(t) }

// Concrete spells the declared types.
func (d dish) Concrete() (spelled []string) {
	for _, t := range d.concrete {
		spelled = append(spelled, d.Spell(t))
	}
	return spelled
}

// Interfaces returns the interface types within the roots.
func (d dish) Interfaces() []*schema.Type { return interfacesOf(d.roots) }

var traits = map[string]func(*schema.Type) bool{
	"interface": func(t *schema.Type) bool { return t.Kind == schema.Interface },
	"any":       func(t *schema.Type) bool { return t.Kind == schema.Interface && !t.HasMethods },
	"bytes": func(t *schema.Type) bool {
		return t.Kind == schema.Bytes || t.Kind == schema.Interface || t.Kind == schema.Slice && t.Elem.Kind == schema.Uint8
	},
	// The model does not show the types of these fields.
	"hidden fields": func(t *schema.Type) bool {
		writesItself := slices.Contains(t.Forms, schema.Binary) || slices.Contains(t.Forms, schema.Gob)
		return len(t.Omitted) > 0 || t.Kind == schema.Opaque && !writesItself
	},
}

// Holds reports whether a root, or a type within it, has one of the [traits].
func (d dish) Holds(trait string) (bool, error) {
	has := traits[trait]
	if has == nil {
		return false, fmt.Errorf("unknown trait %q", trait)
	}
	for _, root := range d.roots {
		for _, t := range root.All() {
			if has(t) {
				return true, nil
			}
		}
	}
	return false, nil
}

// Borrow returns declarations from the adapters' own source, such as "cbor.tagsFor",
// with all that they need and that has not been borrowed yet.
func (d dish) Borrow(names ...string) (string, error) { return d.borrower.borrow(names) }
