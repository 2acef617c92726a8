package emit

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// staleCheck is named for the compiler's message, which quotes it.
const staleCheck = "typeChanged_RunGoGenerate"

// remedy is what to run after a type has changed.
func (p *Package) remedy() string { return "go generate " + p.ImportPath }

// currentFile returns a package that compiles only while the types have the fields that they have now.
func (p *Package) currentFile() *gen.File {
	f := gen.NewFile("current")
	f.Line("// This package compiles only while the types are as they were when the code was emitted.")
	f.Line("// An error here means that one has changed. To bring the code up to date, run:\n//\n//\t%s\n", p.remedy())
	f.Line("func %s[T any](*T) {}\n", staleCheck)
	var seen []*schema.Type
	for _, r := range p.roots {
		for _, t := range r.Model.All() {
			if t.Name != "" && p.whyUnnameable(t) == "" && !slices.Contains(seen, t) {
				seen = append(seen, t)
				p.pin(f, t)
			}
		}
	}
	return f
}

// pin prints the checks of one named type.
func (p *Package) pin(f *gen.File, t *schema.Type) {
	comment := " // " + t.Display + " has changed; run: " + p.remedy()
	unnameable := func(part *schema.Type) bool { return p.whyUnnameable(part) != "" }
	definition := *t
	definition.Name = ""
	switch {
	case t.Kind == schema.Struct && (gen.HasGaps(t) || slices.ContainsFunc(partsOf(t), unnameable)):
		p.pinFields(f, t, comment)
		pinNames(f, t, comment)
	case t.Kind == schema.Opaque, t.Kind == schema.Interface, t.Kind == schema.Other, t.Kind == schema.Time, slices.ContainsFunc(partsOf(t), unnameable):
	default:
		// Go converts between two types that have the same definition, whatever their tags.
		definition.Fields = nil
		for _, field := range t.Fields {
			untagged := *field
			untagged.Tag = ""
			definition.Fields = append(definition.Fields, &untagged)
		}
		f.Line("func _(v *%s) {\ntype %s %s\n_ = (*%[2]s)(v)%[4]s\n}\n", f.Type(t), staleCheck, f.Type(&definition), comment)
	}
}

// pinFields is for a struct that no other package can declare again. It checks
// the type and the place of each field that is carried, and the size of the whole.
func (p *Package) pinFields(f *gen.File, t *schema.Type, comment string) {
	var checks []string
	check := func(goType, pointer string) {
		checks = append(checks, fmt.Sprintf("%s[%s](%s)%s", staleCheck, goType, pointer, comment))
	}
	sameNumber := func(was, now string) { check("[unsafe."+was+"]byte", "new([unsafe."+now+"]byte)") }
	lines := gen.LaidOut(t, func(field *schema.Field) string {
		sameNumber("Offsetof(was."+field.Name+")", "Offsetof(v."+field.Name+")")
		if p.whyUnnameable(field.Type) != "" {
			return fmt.Sprintf("%s %s", field.Name, sameSize(field.Type))
		}
		check(f.Type(field.Type), "&v."+field.Name)
		return field.Name + " " + f.Type(field.Type)
	})
	sameNumber("Sizeof(was)", "Sizeof(*v)")
	f.Line("func _(v *%s) {\nvar was struct {\n%s\n}\n%s\n}\n", f.Type(t), strings.Join(lines, "\n"), strings.Join(checks, "\n"))
}

// pinNames sees a field that is added where the struct had padding. The compiler
// infers the types of the fields, since the model lacks those that are left out.
func pinNames(f *gen.File, t *schema.Type, comment string) {
	fields := slices.Concat(t.Fields, t.Omitted)
	slices.SortFunc(fields, func(a, b *schema.Field) int { return slices.Compare(a.Index, b.Index) })
	var parameters, pointers, arguments, lines []string
	for i, field := range fields {
		if !token.IsExported(field.Name) || field.Embedded || len(field.Index) > 1 {
			return
		}
		parameter := fmt.Sprint("T", i)
		parameters, pointers = append(parameters, parameter), append(pointers, "*"+parameter)
		arguments, lines = append(arguments, "&v."+field.Name), append(lines, field.Name+" "+parameter)
	}
	name := staleCheck + "_" + fileset.Digest(numbers.ID(t))[:6]
	f.Line("func %s[%s any](%s) (_ *struct {\n%s\n}) {\nreturn nil\n}\n", name, strings.Join(parameters, ", "), strings.Join(pointers, ", "), strings.Join(lines, "\n"))
	f.Line("func _(v *%s) {\n%s := %s(%s)%s\n_ = (*%[1]s)(%[2]s)%[5]s\n}\n", f.Type(t), staleCheck, name, strings.Join(arguments, ", "), comment)
}

// sameSize spells a type that takes the room of one that cannot be named.
func sameSize(t *schema.Type) string {
	words := map[schema.Kind]string{schema.Pointer: "*byte", schema.Map: "*byte", schema.Slice: "[]byte", schema.Bytes: "[]byte", schema.Interface: "any"}
	if t.Kind.IsScalar() {
		return string(t.Kind)
	}
	return cmp.Or(words[t.Kind], fmt.Sprintf("[%d]uint%d", t.Size/t.Align, 8*t.Align))
}
