package recipe

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// typeParameter stands for the user's type, so that the lines can be pasted anywhere.
const typeParameter = "T"

var namesType = regexp.MustCompile(`\b` + typeParameter + `\b`)

// WithSetup returns the rows, each with its [Book.Setup].
func (b Book) WithSetup(rows []results.Row, root *schema.Type) []results.Row {
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].Setup = b.Setup(rows[i].Name, root)
	}
	return rows
}

// Setup returns imports and declarations that set a library up as a row did
// for a type, or "" if the row has no recipe. They end in the two functions
//
//	func marshal(v any) ([]byte, error)
//	func unmarshal(data []byte, v any) error
//
// which take a *T instead where they must name the type. Comments say what else the row did.
// With no root, it is for a plain struct, and says so if that matters.
func (b Book) Setup(row string, root *schema.Type) string {
	if !b.Has(row) {
		return ""
	}
	if root != nil {
		return b.mustSetup(row, root)
	}
	plain := b.mustSetup(row, modelOf[plainStruct]())
	if plain != b.mustSetup(row, modelOf[[]any]()) {
		return "// For a struct that holds no interface.\n" + plain
	}
	return plain
}

type plainStruct struct{ Bytes []byte }

func modelOf[T any]() *schema.Type {
	model, _ := schema.Of(reflect.TypeFor[T]()) // it fails only on a bad tag
	return model
}

// mustSetup panics on a mistake in a recipe. No input causes one, since only comments have the user's text.
func (b Book) mustSetup(row string, root *schema.Type) string {
	source, err := b.setup(row, root)
	if err != nil {
		panic(fmt.Sprintf("the recipe of %s: %v", row, err))
	}
	return source
}

func (b Book) setup(row string, root *schema.Type) (string, error) {
	f := gen.NewFile("p")
	d, err := b.newDish(f, row, []*schema.Type{root}, nil)
	if err != nil {
		return "", err
	}
	d.Brief = true
	f.Line("%s\n", d.Block("setup"))
	f.Line("%s\n", function("marshal", "", "([]byte, error)", d.Block("marshal")))
	f.Line("%s\n", function("unmarshal", "data []byte, ", "error", d.Block("unmarshal")))
	for _, remark := range b.remarks(d) {
		f.Line("// %s", strings.Join(strings.Fields(remark), " "))
	}
	source, err := f.Source()
	_, text, _ := strings.Cut(string(source), "package p\n\n")
	return loneImport.ReplaceAllString(text, "import $1"), cmp.Or(d.err, err)
}

var loneImport = regexp.MustCompile(`^import \(\n\t(.*)\n\)`)

func function(name, before, result, body string) string {
	parameter := "any"
	if namesType.MatchString(body) {
		name, parameter = name+"["+typeParameter+" any]", "*"+typeParameter
	}
	if strings.Contains(body, "\n") {
		body = "\n" + body + "\n"
	}
	return fmt.Sprintf("func %s(%sv %s) %s {%s}", name, before, parameter, result, body)
}

// remarks say how the row differs from the brief lines.
func (b Book) remarks(d dish) []string {
	remarks := d.notes()
	if leaks := d.leaks(); leaks != "" {
		remarks = append(remarks, "Beware: "+leaks+".")
	}
	var more []string
	reuses := d.Mode(results.ModeReuse)
	if d.kept("encoder")+d.kept("decoder") != "" || reuses && d.kept("appender")+d.kept("append") != "" {
		more = append(more, "keeps its coders or buffers")
	}
	if len(Concrete(d.roots...)) > 0 && b.variant(d.row.String()).NewRegistered != nil {
		more = append(more, "registers the types in interfaces")
	}
	if more != nil {
		remarks = append(remarks, "The row also "+strings.Join(more, " and ")+`; "serbench emit" writes that.`)
	}
	return remarks
}
