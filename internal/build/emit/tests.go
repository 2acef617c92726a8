package emit

import (
	"embed"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/source/schema"
)

//go:embed stored/stored.go stored/describe.go stored/declaration.go
var storedSources embed.FS

//go:embed test.go.txt
var testSource string

const codecPath = workspace.OurModule + "/" + codecFolder

// saveTests writes the package's tests, and in another file the checks that they share with emit.
func (p *Package) saveTests() error {
	f := gen.NewFile(p.name + "_test")
	f.Import("encoding/json", "os", "sync", "testing")
	f.Line("const remedy = %q\n", "run: "+p.remedy())
	f.Line("var subjects = []subject{")
	for i, r := range p.roots {
		for _, row := range p.Rows {
			f.Line("{\nname: %q,\nfile: %q,", r.Name+"/"+row, historyFile(r.Name))
			if p.Codecs {
				f.Line("only: %q,", row)
			}
			f.Line("types: []reflect.Type{%s},\ncalls: %s,\n},", p.types(f, i), p.calls(f, i, row))
		}
	}
	f.Line("}\n\n%s", testSource)
	if p.Codecs {
		f.Line(codecCallsSource, f.Qualify(p.SitePath(), "Codecs"))
	} else {
		f.Line("%s", typedCallsSource)
	}
	if err := p.save("serbench_test.go", f); err != nil {
		return err
	}
	checks, err := storedChecks(p.name + "_test")
	if err != nil {
		return err
	}
	return p.save("serbench_checks_test.go", checks)
}

// storedChecks returns the files of package stored as one file of another.
func storedChecks(name string) (*gen.File, error) {
	f := gen.NewFile(name)
	for _, base := range []string{"stored.go", "describe.go", "declaration.go"} {
		text, err := fs.ReadFile(storedSources, "stored/"+base)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), base, text, parser.ImportsOnly)
		if err != nil {
			return nil, err
		}
		for _, spec := range file.Imports {
			importPath, _ := strconv.Unquote(spec.Path.Value) // it has parsed
			f.Import(importPath)
		}
		f.Line("%s", text[file.Decls[0].End()-file.FileStart:])
	}
	return f, nil
}

func typeOf(f *gen.File, t *schema.Type) string { return "reflect.TypeFor[" + f.Type(t) + "]()" }

// types returns a list of expressions: the i-th type, and those that its interfaces hold.
func (p *Package) types(f *gen.File, i int) string {
	types := []string{typeOf(f, p.roots[i].Model)}
	for _, concrete := range p.changes.Cases {
		for _, t := range p.roots[i].Model.All() {
			if t == concrete {
				types = append(types, typeOf(f, t))
			}
		}
	}
	return strings.Join(types, ", ")
}

func (p *Package) calls(f *gen.File, i int, row string) string {
	if p.Codecs {
		return fmt.Sprintf("callsOf(%q, %s)", row, typeOf(f, p.roots[i].Model))
	}
	return "callsOf(" + strings.Join(p.functions(f, i), ", ") + ")"
}

func (p *Package) functions(f *gen.File, i int) []string {
	qualify := func(verb string) string { return f.Qualify(p.SitePath(), verb+p.roots[i].Name) }
	return []string{qualify("Marshal"), qualify("Append"), qualify("Unmarshal")}
}

const typedCallsSource = `func callsOf[T any](marshal func(*T) ([]byte, error), appendTo func([]byte, *T) ([]byte, error), unmarshal func([]byte, *T) error) Calls {
	return Calls{
		Type: reflect.TypeFor[T](),
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return marshal(v.(*T))
			}
			return appendTo(buf, v.(*T))
		},
		Decode: func(data []byte, v any) error { return unmarshal(data, v.(*T)) },
	}
}`

const codecCallsSource = `func callsOf(row string, t reflect.Type) Calls {
	for _, generated := range %s {
		if generated.Variant == row && generated.Type == t {
			c := generated.New()
			return Calls{Type: t, Encode: c.Encode, Decode: c.Decode}
		}
	}
	panic("there is no codec for " + row)
}`
