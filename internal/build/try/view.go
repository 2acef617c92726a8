package try

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// viewRoot is the name under which the view package exports the type.
const viewRoot = "SerbenchView"

// writeView declares the type again without its omitted fields, for libraries that
// reflect. It returns the package's import path, or "" if no field is omitted.
func (s *subject) writeView() (importPath string, warnings []string, err error) {
	v := newView(s.root.Type, func(t *schema.Type) bool { return s.WhyUnnameable(t) == "" })
	if v == nil {
		return "", nil, nil
	}
	for _, t := range v.named {
		if len(t.Forms) > 0 {
			warnings = append(warnings, t.Display+" marshals itself, but its copy without the fields that are left out has no methods, so every library encodes its fields")
		}
	}
	importPath, err = s.save("view", v.file)
	return importPath, warnings, err
}

// A view is Go source for copies of the types that hold omitted fields. The rest stay the user's own.
type view struct {
	file   *gen.File
	copied map[*schema.Type]bool
	named  []*schema.Type // the copied types that need a declaration
	names  map[*schema.Type]string
	taken  map[string]bool
}

// newView returns nil if nothing within root is omitted.
func newView(root *schema.Type, nameable func(*schema.Type) bool) *view {
	v := &view{
		file: gen.NewFile(viewPackage(root)), copied: map[*schema.Type]bool{}, names: map[*schema.Type]string{},
		taken: map[string]bool{viewRoot: true, "time": true, "init": true},
	}
	if !v.markCopies(root, nameable) {
		return nil
	}
	// An embedded type's name is also its field's, so those choose first.
	for _, t := range root.All() {
		for _, f := range t.Fields {
			if f.Embedded && v.copied[t] {
				v.name(pointee(f.Type))
			}
		}
	}
	v.file.Line("type %s = %s\n", viewRoot, v.spell(root))
	for i := 0; i < len(v.named); i++ {
		v.file.Line("type %s %s\n", v.names[v.named[i]], v.underlying(v.named[i]))
	}
	return v
}

// viewPackage has the name of root's package, so that a library's error names the type as the user knows it.
func viewPackage(root *schema.Type) string {
	if name, _, _ := strings.Cut(root.Display, "."); root.Name != "" && name != "main" && token.IsIdentifier(name) {
		return name
	}
	return "view"
}

// markCopies finds the types that hold an omission, and those that can only
// be spelled as a copy. It reports whether root holds an omission.
func (v *view) markCopies(root *schema.Type, nameable func(*schema.Type) bool) bool {
	for _, t := range root.All() {
		canCopy := len(t.Forms) == 0 && t.Kind != schema.Time && t.Kind != schema.Interface
		v.copied[t] = holdsOmission(t, map[*schema.Type]bool{}) || canCopy && !nameable(t)
	}
	return holdsOmission(root, map[*schema.Type]bool{})
}

// holdsOmission does not look into interfaces, which no copy would implement.
func holdsOmission(t *schema.Type, seen map[*schema.Type]bool) bool {
	if t == nil || seen[t] {
		return false
	}
	seen[t] = true
	return slices.ContainsFunc(t.Omitted, isLeftOut) || holdsOmission(t.Key, seen) || holdsOmission(t.Elem, seen) ||
		slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return holdsOmission(f.Type, seen) })
}

func isLeftOut(f *schema.Field) bool { return !f.Marker }

// withMarkers returns the fields of t's copy, in the order of their declaration.
func withMarkers(t *schema.Type) []*schema.Field {
	fields := slices.Concat(t.Fields, slices.DeleteFunc(slices.Clone(t.Omitted), isLeftOut))
	slices.SortFunc(fields, func(a, b *schema.Field) int { return slices.Compare(a.Index, b.Index) })
	return fields
}

func pointee(t *schema.Type) *schema.Type {
	if t.Kind == schema.Pointer && t.Name == "" {
		return t.Elem
	}
	return t
}

func baseName(t *schema.Type) string {
	name, _, _ := strings.Cut(t.Name, "[")
	return name
}

// name returns that of t's copy, or "" if it has none.
func (v *view) name(t *schema.Type) string {
	if v.names[t] == "" && v.copied[t] && t.Name != "" {
		v.names[t], v.named = v.claim(baseName(t)), append(v.named, t)
	}
	return v.names[t]
}

func (v *view) claim(wanted string) string {
	name := wanted
	for n := 2; v.taken[name] || types.Universe.Lookup(name) != nil; n++ {
		name = wanted + strconv.Itoa(n)
	}
	v.taken[name] = true
	return name
}

func (v *view) spell(t *schema.Type) string {
	switch {
	case v.name(t) != "":
		return v.name(t)
	case t.Name != "":
		return v.file.Type(t)
	}
	return v.underlying(t)
}

func (v *view) underlying(t *schema.Type) string {
	switch t.Kind {
	case schema.Array:
		return fmt.Sprintf("[%d]%s", t.Len, v.spell(t.Elem))
	case schema.Slice:
		return "[]" + v.spell(t.Elem)
	case schema.Map:
		return "map[" + v.spell(t.Key) + "]" + v.spell(t.Elem)
	case schema.Pointer:
		return "*" + v.spell(t.Elem)
	case schema.Struct:
		return v.structOf(withMarkers(t), 0)
	}
	unnamed := *t
	unnamed.Name = ""
	return v.file.Type(&unnamed)
}

// structOf puts the fields of an unexported embedded struct back into one, since some libraries skip it.
func (v *view) structOf(fields []*schema.Field, depth int) string {
	var lines []string
	for len(fields) > 0 {
		first, count := fields[0], 1
		if len(first.Index) == depth+1 {
			lines = append(lines, v.field(first))
		} else {
			if count = slices.IndexFunc(fields, func(f *schema.Field) bool { return f.Index[depth] != first.Index[depth] }); count < 0 {
				count = len(fields)
			}
			name := v.claim("embedded")
			v.file.Line("type %s %s\n", name, v.structOf(fields[:count], depth+1))
			lines = append(lines, name)
		}
		fields = fields[count:]
	}
	return "struct {\n" + strings.Join(lines, "\n") + "\n}"
}

func (v *view) field(f *schema.Field) string {
	if f.Marker && f.Type.Size == 0 { // only its name and tag matter, and its type may be out of reach
		return gen.FieldDeclaration(f.Name, "struct{}", f.Tag, false)
	}
	goType, inner := v.spell(f.Type), pointee(f.Type)
	switch {
	case !f.Embedded:
	case cmp.Or(v.name(inner), baseName(inner)) == f.Name:
		return gen.FieldDeclaration(f.Name, goType, f.Tag, true)
	case !v.taken[f.Name]: // it was embedded through an alias
		v.file.Line("type %s = %s\n", v.claim(f.Name), v.spell(inner))
		return gen.FieldDeclaration(f.Name, strings.TrimSuffix(goType, v.spell(inner))+f.Name, f.Tag, true)
	}
	return gen.FieldDeclaration(f.Name, goType, f.Tag, false)
}
