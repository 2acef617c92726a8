//go:build slow

package try

import (
	"cmp"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
)

var emitRows = flag.String("emit.rows", "", "the rows to emit, as -s takes them")

// A till is a user's module, into which tests emit.
type till struct {
	testing.TB
	Builder
	dir string
}

var (
	tillOrder  = numbers.Root{Name: "Order", Target: "./internal/sale.Order", Func: "Orders"}
	tillRefund = numbers.Root{Name: "Refund", Target: "./internal/sale.Refund", Func: "Refunds"}
)

func newTill(tb testing.TB) till {
	cache := workspace.Cache{Dir: filepath.Join(scratch, "cache"), Sources: os.DirFS("../../..")}
	u := till{tb, Builder{serializer.All(), serializer.Backends(), serializer.Recipes(), cache}, filepath.Join(scratch, tb.Name())}
	archive, err := txtar.ParseFile("testdata/emit.txtar")
	u.must(err)
	for _, file := range archive.Files {
		u.write(file.Name, string(file.Data))
	}
	return u
}

func (u till) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u till) write(name, text string) { u.must(fileset.Set{name: []byte(text)}.Write(u.dir)) }

func (u till) read(name string) string {
	u.Helper()
	text, err := os.ReadFile(filepath.Join(u.dir, name))
	u.must(err)
	return string(text)
}

// change replaces each old text in the types' declarations with a new one.
func (u till) change(oldNew ...string) {
	u.Helper()
	const name = "internal/sale/sale.go"
	before := u.read(name)
	after := strings.NewReplacer(oldNew...).Replace(before)
	if after == before {
		u.Fatalf("the types have no %q", oldNew[0])
	}
	u.write(name, after)
}

// rows returns those of the flag, or else those that a filter picks, that can be emitted.
func (u till) rows(filter catalog.Filter) []results.Row {
	if *emitRows != "" {
		filter.Serializers = strings.Split(*emitRows, ",")
	}
	rows, err := filter.Select(catalog.Rows(u.Serializers))
	u.must(err)
	return slices.DeleteFunc(rows, func(row results.Row) bool { return u.whyNotEmitted(row.Name) != "" })
}

var folderOfRow = strings.NewReplacer("+", "", "-", "").Replace

// emission generates and verifies a package for each variant of the rows, all in one build.
func (u till) emission(rows []results.Row, types ...numbers.Root) *emission {
	u.Helper()
	var packages []*emit.Package
	for _, variant := range slices.Compact(slices.Sorted(slices.Values(variantsOf(rows)))) {
		p, err := emit.Open(filepath.Join(u.dir, "internal", "wire", folderOfRow(variant)+"wire"))
		u.must(err)
		u.must(u.assignRows(p, []string{variant}))
		packages = append(packages, p)
	}
	e := u.newEmission(packages, func(string, string, float64) {})
	u.Cleanup(e.close)
	if len(packages) == 0 {
		return e
	}
	u.must(e.load(u.Context(), types, u.dir))
	u.must(e.run(u.Context()))
	for p, fault := range e.faults {
		if fault != nil {
			u.Errorf("%s: %v", p.Rows[0], fault)
		}
	}
	return e
}

// emit does what the command does, short of committing.
func (u till) emit(folder, row string, allowBreaking bool, targets ...string) (*emit.Change, error) {
	p, err := emit.Open(filepath.Join(u.dir, folder))
	u.must(err)
	types, err := p.Targets(emit.Selection{Targets: targets})
	u.must(err)
	return u.PreparePackage(u.Context(), EmitRequest{
		Package: p, Types: types, Rows: []string{row}, Dir: u.dir, AllowBreaking: allowBreaking, Progress: func(string, string, float64) {},
	})
}

func (u till) commit(change *emit.Change, err error) {
	u.Helper()
	u.must(err)
	u.must(change.Commit(u.Context()))
}

// run runs a program in the module. A module beside it requires the libraries, so that
// this one keeps its older go line. Neither requires this project.
func (u till) run(program string, args ...string) (string, error) {
	files, err := fileset.Read(os.DirFS("../../.."), "go.mod", "go.sum")
	u.must(err)
	goMod := strings.Replace(string(files["go.mod"]), "module "+workspace.OurModule, "module example.com/libraries", 1)
	files["go.mod"], files["go.work"] = []byte(goMod), []byte("go 1.26.0\nuse .\nuse ../"+filepath.Base(u.dir)+"\n")
	libraries := u.dir + " libraries"
	u.must(files.Write(libraries))
	cmd := exec.CommandContext(u.Context(), program, args...)
	cmd.Dir, cmd.Env = u.dir, append(os.Environ(), "GOWORK="+filepath.Join(libraries, "go.work"))
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (u till) passes(program string, args ...string) {
	u.Helper()
	if output, err := u.run(program, args...); err != nil {
		u.Errorf("%s %s: %v\n%s", program, args[0], err, output)
	}
}

func (u till) fails(want string, goArgs ...string) {
	u.Helper()
	if output, err := u.run("go", goArgs...); err == nil || !strings.Contains(output, want) {
		u.Errorf("go %s should fail with %q, but gave: %s", goArgs[0], want, cmp.Or(output, "nothing"))
	}
}
