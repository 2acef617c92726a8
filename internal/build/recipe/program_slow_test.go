//go:build slow

package recipe_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/recipe/testdata/trial"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	ourModule = "github.com/serbench/serbench"
	trialPath = ourModule + "/internal/build/recipe/testdata/trial"
	module    = ourModule + "/internal/build/recipe/program" // where it may import trial
)

// A program has a package for each distinct source that the recipes gave.
type program struct {
	t       *testing.T
	main    *gen.File
	files   fileset.Set
	folders map[string]string // by source
	calls   []string          // expressions of the type trial.Calls
}

func newProgram(t *testing.T) *program {
	return &program{t: t, main: gen.NewFile("main"), files: fileset.Set{}, folders: map[string]string{}}
}

// add returns the import path of the package with that source.
func (p *program) add(row, source string) string {
	if p.folders[source] == "" {
		p.folders[source] = fmt.Sprintf("%s%d", gen.PackageName(row), len(p.folders))
		p.files[p.folders[source]+"/code.go"] = []byte(source)
	}
	return module + "/" + p.folders[source]
}

func (p *program) addCalls(format string, args ...any) (position int) {
	p.calls = append(p.calls, fmt.Sprintf(format, args...))
	return len(p.calls) - 1
}

// emit adds a package as "serbench emit" does, and returns the position of the first root's calls.
func (p *program) emit(row string, roots, concrete []*schema.Type) (first int, err error) {
	f := gen.NewFile("p")
	code, err := book.Write(f, row, roots, concrete)
	if err != nil {
		return 0, err
	}
	p.printCode(f, code, roots)
	source, err := f.Source()
	if err != nil {
		p.t.Fatalf("%s: %v", row, err)
	}
	importPath := p.add(row, string(source))
	first = len(p.calls)
	for i := range roots {
		p.addCalls("%s[%d]", p.main.Qualify(importPath, "Calls"), i)
	}
	return first, nil
}

func (p *program) printCode(f *gen.File, code recipe.Code, roots []*schema.Type) {
	f.Import(trialPath)
	f.Line("%s\n\nvar Calls = []trial.Calls{", code.Declarations)
	for i, bodies := range code.Functions {
		goType := f.Type(roots[i])
		f.Line("trial.Typed(func(v *%s) ([]byte, error) {\n%s\n},", goType, bodies.Marshal)
		f.Line("func(buf []byte, v *%s) ([]byte, error) {\n%s\n},", goType, bodies.Append)
		f.Line("func(data []byte, v *%s) error {\n%s\n}),", goType, bodies.Unmarshal)
	}
	f.Line("}")
}

// paste adds a row's brief lines, and returns the position of their calls.
func (p *program) paste(row string, root *schema.Type) int {
	const exports = `
func Marshal[T any](v *T) ([]byte, error) { return marshal(v) }
func Unmarshal[T any](data []byte, v *T) error { return unmarshal(data, v) }
`
	source := "package p\n\n" + book.Setup(row, root) + exports
	qualifier, _, _ := strings.Cut(p.main.Qualify(p.add(row, source), "Marshal"), ".")
	return p.addCalls("trial.Typed[%s](%s.Marshal, nil, %[2]s.Unmarshal)", p.main.Type(root), qualifier)
}

// ask vets the program, builds it, and has it answer.
func (p *program) ask(questions []trial.Question) (answers []trial.Answer) {
	p.main.Import(trialPath)
	p.main.Line("func main() {\ntrial.Serve([]trial.Calls{\n%s,\n})\n}", strings.Join(p.calls, ",\n"))
	root := check(filepath.Abs("../../.."))
	goMod := strings.Replace(string(check(os.ReadFile(filepath.Join(root, "go.mod")))), ourModule, module, 1)
	p.files["go.mod"] = fmt.Appendf(nil, "%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", goMod, ourModule, root)
	p.files["go.sum"] = check(os.ReadFile(filepath.Join(root, "go.sum")))
	p.files["main.go"] = check(p.main.Source())
	dir := os.Getenv("SERBENCH_KEEP")
	if dir == "" {
		dir = p.t.TempDir()
	}
	if err := p.files.Write(dir); err != nil {
		p.t.Fatal(err)
	}
	p.goCommand(dir, nil, "vet", "./...")
	output := p.goCommand(dir, check(json.Marshal(questions)), "run", ".")
	if err := json.Unmarshal(output, &answers); err != nil || len(answers) != len(questions) {
		p.t.Fatalf("%d answers to %d questions: %v", len(answers), len(questions), err)
	}
	return answers
}

func (p *program) goCommand(dir string, input []byte, args ...string) []byte {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(p.t.Context(), "go", args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(input), &stderr
	cmd.Env = append(os.Environ(), "GOWORK=off")
	output, err := cmd.Output()
	if err != nil {
		p.t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
	}
	return output
}

func check[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
