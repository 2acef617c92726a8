package numbers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// Changes are how today's types differ from those of a file.
type Changes struct {
	Next  *File          // describes today's types
	Cases []*schema.Type // what their interfaces hold, in the order that numbers them

	Notes []string

	// Breaks are the changes that some stored value cannot survive in any format.
	Breaks []string

	// renamed maps the earlier name of each field that is still there to today's.
	renamed map[*schema.Type]map[string]string
}

// A Subject is a root as it is today.
type Subject struct {
	Root
	Model *schema.Type
}

// ApplyTo is [File.Apply] for one of the file's types.
func (f *File) ApplyTo(model *schema.Type) Changes {
	subject := Subject{Model: model}
	if i := slices.IndexFunc(f.Types, func(r Root) bool { return r.ID == ID(model) }); i >= 0 {
		subject.Root = f.Types[i]
	}
	return f.Apply([]Subject{subject})
}

// Apply sets the numbers of the fields in one model, its retired fields, and the order of its interfaces' cases.
//
// A field is the same as an earlier one if it has its name, or else its number in a
// serbench tag, or else its name in a json tag. A struct is the same if it has the earlier
// one's name or place. A subject is the same as the root with its Name.
func (f *File) Apply(subjects []Subject) Changes {
	a := applier{
		old: f, origins: map[*schema.Type]string{},
		Changes: Changes{Next: &File{Rows: f.Rows, Structs: map[string]Struct{}}, renamed: map[*schema.Type]map[string]string{}},
	}
	for _, s := range subjects {
		var earlier *Shape
		if i := slices.IndexFunc(f.Types, func(r Root) bool { return r.Name == s.Name }); i >= 0 {
			earlier = &f.Types[i].Shape
		}
		s.ID, s.Shape = ID(s.Model), a.visit(s.Model.Display, s.Model, earlier)
		a.Next.Types = append(a.Next.Types, s.Root)
	}
	a.orderCases()
	return a.Changes
}

type applier struct {
	Changes
	old        *File
	origins    map[*schema.Type]string // the earlier struct that each is numbered by
	interfaces []*schema.Type
}

// visit numbers the structs within t, which lies at a place that had the earlier shape, if any.
func (a *applier) visit(place string, t *schema.Type, earlier *Shape) Shape {
	shape, structs, interfaces := shapeOf(t)
	if earlier != nil && !earlier.fits(shape) {
		a.Breaks = append(a.Breaks, fmt.Sprintf("%s was %s, and is now %s", place, earlier.Type, shape.Type))
		earlier = nil
	}
	for i, s := range structs {
		origin := ""
		if earlier != nil && i < len(earlier.Structs) {
			origin = earlier.Structs[i]
		}
		a.visitStruct(s, origin)
		if origin != "" && origin != a.origins[s] {
			a.Breaks = append(a.Breaks, fmt.Sprintf("%s held %s, and now holds %s, which has numbers of its own", place, origin, ID(s)))
		}
	}
	for _, iface := range interfaces {
		if slices.Contains(a.interfaces, iface) {
			continue
		}
		a.interfaces = append(a.interfaces, iface)
		for _, concrete := range iface.Cases {
			if !slices.Contains(a.Cases, concrete) {
				a.Cases = append(a.Cases, concrete)
				a.visit(concrete.Display, concrete, nil)
			}
		}
	}
	return shape
}

func (a *applier) visitStruct(t *schema.Type, origin string) {
	if _, visited := a.origins[t]; visited {
		return
	}
	if _, known := a.old.Structs[ID(t)]; known {
		origin = ID(t)
	}
	a.origins[t], a.renamed[t] = origin, map[string]string{}
	old := a.old.Structs[origin]
	earlier, removed := match(t.Fields, old.Fields)
	if origin != "" {
		number(t.Fields, earlier, old)
		a.note(t, earlier, removed)
	}
	var next Struct
	for _, f := range t.Fields {
		var shape *Shape
		if was, ok := earlier[f]; ok {
			shape, a.renamed[t][was.Name] = &was.Shape, f.Name
		}
		a.checkReserved(t, f, old)
		next.Fields = append(next.Fields, Field{f.Number, f.Name, jsonName(f), a.visit(t.Display+"."+f.Name, f.Type, shape)})
	}
	// A number that a tag has moved a field away from is reserved too.
	next.Reserved = slices.DeleteFunc(slices.Concat(old.Reserved, old.Fields), func(was Field) bool {
		return slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return f.Number == was.Number })
	})
	byNumber := func(a, b Field) int { return cmp.Compare(a.Number, b.Number) }
	slices.SortFunc(next.Fields, byNumber)
	slices.SortFunc(next.Reserved, byNumber)
	t.Retired = nil
	for i, was := range next.Reserved {
		next.Reserved[i].Structs = nil
		t.Retired = append(t.Retired, schema.Retired{Name: was.Name, Number: was.Number, Kind: was.kind()})
	}
	a.Next.Structs[ID(t)] = next
}

// checkReserved keeps a tag from giving a reserved number to a field of another type.
func (a *applier) checkReserved(t *schema.Type, f *schema.Field, old Struct) {
	shape, _, _ := shapeOf(f.Type)
	for _, was := range old.Reserved {
		if was.Number == f.Number && !was.fits(shape) {
			a.Breaks = append(a.Breaks, fmt.Sprintf("%s.%s takes the number %d of %s, which was %s", t.Display, f.Name, f.Number, was.Name, was.Type))
		}
	}
}

func (a *applier) note(t *schema.Type, earlier map[*schema.Field]Field, removed []Field) {
	for _, f := range t.Fields {
		if was, ok := earlier[f]; !ok {
			a.Notes = append(a.Notes, fmt.Sprintf("%s.%s is new, and has the number %d", t.Display, f.Name, f.Number))
		} else if was.Name != f.Name {
			a.Notes = append(a.Notes, fmt.Sprintf("%s.%s is the new name of %s", t.Display, f.Name, was.Name))
		}
	}
	for _, was := range removed {
		note := fmt.Sprintf("%s.%s is gone: what messages hold in it is dropped, and its number %d is reserved", t.Display, was.Name, was.Number)
		var heirs []string
		for _, f := range t.Fields {
			_, known := earlier[f]
			if shape, _, _ := shapeOf(f.Type); !known && was.fits(shape) {
				heirs = append(heirs, f.Name)
			}
		}
		if heirs != nil {
			note += fmt.Sprintf(`; if %s is its new name, restore the package from version control, tag that serbench:"%d" and emit again`, strings.Join(heirs, " or "), was.Number)
		}
		a.Notes = append(a.Notes, note)
	}
}

// orderCases puts new cases after the known ones.
func (a *applier) orderCases() {
	rank := func(t *schema.Type) int {
		if i := slices.Index(a.old.Cases, ID(t)); i >= 0 {
			return i
		}
		return len(a.old.Cases)
	}
	slices.SortStableFunc(a.Cases, func(x, y *schema.Type) int { return rank(x) - rank(y) })
	for _, t := range a.Cases {
		a.Next.Cases = append(a.Next.Cases, ID(t))
	}
	for _, iface := range a.interfaces {
		slices.SortFunc(iface.Cases, func(x, y *schema.Type) int { return slices.Index(a.Cases, x) - slices.Index(a.Cases, y) })
	}
	for _, id := range a.old.Cases {
		if !slices.Contains(a.Next.Cases, id) {
			a.Breaks = append(a.Breaks, "no interface holds a "+id+" in any value now, which renumbers the types after it")
		}
	}
}
