package emit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/source/schema"
)

const apiFile = "serbench.go"

// saveAPI writes the file that the user reads. Verifying adds to its comments, so it is written again after that.
func (p *Package) saveAPI() error {
	f := gen.NewFile(p.name)
	f.Line("//go:generate %s\n", strings.ReplaceAll(p.Command("."), "$", "${DOLLAR}"))
	if p.Codecs || p.Backend == nil {
		f.Line("import _ %q // stops the build once a type has changed\n", p.SitePath()+"/"+currentFolder)
	}
	if !p.Codecs {
		code, err := p.code(f)
		if err != nil {
			return err
		}
		f.Line("%s\n", code.Declarations)
		for i, r := range p.roots {
			p.printFunctions(f, r, code.Functions[i], code.Notes)
		}
	}
	if err := p.save(apiFile, f); err != nil {
		return err
	}
	clause := "\npackage " + p.name + "\n"
	p.generated.files[apiFile] = []byte(strings.Replace(string(p.generated.files[apiFile]), clause, "\n"+p.packageComment()+clause, 1))
	return nil
}

var needsQuotes = regexp.MustCompile(`[^\pL\pN_./,+~-]`)

// Command returns the command that emits the package to dir. What it leaves out is in the numbers file.
func (p *Package) Command(dir string) string {
	words := []string{"serbench", "emit"}
	for _, r := range p.roots {
		words = append(words, p.landed(r.Target))
	}
	if r := p.roots[0]; len(p.roots) == 1 && r.Func != "" {
		words = append(words, "--func", r.Func)
	} else if len(p.roots) == 1 && r.Data != "" && dir == "." {
		words = append(words, "--data", r.Data)
	}
	words = append(words, "-s", strings.Join(p.Rows, ","), "-o", dir)
	for i, word := range words {
		if needsQuotes.MatchString(word) {
			words[i] = strconv.Quote(word)
		}
	}
	return strings.Join(words, " ")
}

func (p *Package) packageComment() string {
	var types []string
	for _, r := range p.roots {
		types = append(types, r.Model.Display)
	}
	first := fmt.Sprintf("Package %s encodes and decodes %s as serbench's row %s does.", p.name, strings.Join(types, ", "), p.Rows[0])
	if p.Codecs {
		first = fmt.Sprintf("Package %s has codecs for %s. These were verified: %s.", p.name, strings.Join(types, ", "), strings.Join(p.Rows, ", "))
	}
	return comment(first, "Any number of goroutines may use it at once. After a change to a type, run go generate here. "+
		"Commit serbench-numbers.json and testdata with the code: they keep stored messages readable.")
}

// racyNote is in the notes of a recipe that may be pasted into one goroutine's code, but not emitted.
const racyNote = "not safe for goroutines"

// code returns the row's recipe, or else calls of what its back end wrote.
func (p *Package) code(f *gen.File) (code recipe.Code, err error) {
	if p.Backend == nil {
		code, err = p.generated.Recipes.Write(f, p.Rows[0], p.models(), p.changes.Cases)
		if i := slices.IndexFunc(code.Notes, func(note string) bool { return strings.Contains(note, racyNote) }); i >= 0 {
			return code, errors.New(code.Notes[i] + " Name the base row")
		}
		return code, err
	}
	for _, r := range p.roots {
		call := func(verb, arguments string) string {
			return "return " + f.Qualify(p.backendPath(), verb+r.Name) + arguments
		}
		code.Functions = append(code.Functions, recipe.Functions{
			Marshal: call("Encode", "(v)"), Append: call("Append", "(buf, v)"), Unmarshal: call("Decode", "(data, v)"),
		})
	}
	return code, nil
}

func (p *Package) printFunctions(f *gen.File, r root, bodies recipe.Functions, notes []string) {
	goType := f.Type(r.Model)
	about := []string{"Marshal" + r.Name + " returns the message of v, in new memory."}
	if omissions := r.Model.Omissions(); len(omissions) > 0 {
		about = append(about, "It leaves out "+strings.Join(omissions, ", ")+".")
	}
	if r.goOnly != "" {
		about = append(about, "Other languages cannot read it: "+r.goOnly+".")
	}
	if len(r.losses) == 0 {
		about = append(about, "Every value that serbench tried came back from a round trip unchanged.")
	} else {
		about = append(about, "A round trip loses the following. Other fields of the same kind lose it too:")
	}
	f.Line("%s", comment(about...))
	for _, loss := range r.losses {
		f.Line("%s", wrap(loss, "//   - ", "//     "))
	}
	f.Line("func Marshal%s(v *%s) ([]byte, error) {\n%s\n}\n", r.Name, goType, bodies.Marshal)

	f.Line("%s", comment(fmt.Sprintf("Append%s appends the message of v to buf. It loses what [Marshal%[1]s] does.", r.Name)))
	f.Line("func Append%s(buf []byte, v *%s) ([]byte, error) {\n%s\n}\n", r.Name, goType, bodies.Append)

	first := fmt.Sprintf("Unmarshal%s replaces all of *v with the message in data. [Marshal%[1]s] says what is lost.", r.Name)
	if r.aliases && !slices.ContainsFunc(notes, func(note string) bool { return strings.Contains(note, "point into data") }) {
		notes = append(slices.Clip(notes), "The value may point into data, so do not change or reuse that while the value lives.")
	}
	f.Line("%s", comment(append([]string{first}, notes...)...))
	zero := "*new(" + goType + ")"
	if r.Model.Kind == schema.Struct {
		zero = goType + "{}"
	}
	f.Line("func Unmarshal%s(data []byte, v *%s) error {\n*v = %s\n%s\n}\n", r.Name, goType, zero, bodies.Unmarshal)
}

func comment(paragraphs ...string) string {
	for i, text := range paragraphs {
		paragraphs[i] = wrap(text, "// ", "// ")
	}
	return strings.Join(paragraphs, "\n//\n")
}

var unprintable = regexp.MustCompile(`[\p{Cc}\p{Cf}]`)

// wrap breaks text into lines that start with a prefix, whatever the text holds.
func wrap(text, first, rest string) string {
	const width = 100
	lines := []string{first}
	for i, word := range strings.Fields(unprintable.ReplaceAllString(strings.ToValidUTF8(text, "?"), " ")) {
		switch last := &lines[len(lines)-1]; {
		case i == 0:
			*last += word
		case len(*last)+1+len(word) > width:
			lines = append(lines, rest+word)
		default:
			*last += " " + word
		}
	}
	return strings.Join(lines, "\n")
}
