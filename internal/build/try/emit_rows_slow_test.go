//go:build slow

package try

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
)

// By their formats' specifications, these survive the removal of one field and the addition of another, or do not.
var (
	evolving = strings.Fields("json cbor msgp msgpack gob protobuf vtprotobuf gogo protobuf-mus easyproto thrift thrift+compact flatbuffers capnp mongo-bson zebrapack")
	rigid    = strings.Fields("msgp+array benc mus bebop gencode skyencoder xdr2 gotiny hamba-avro goavro colfer")
)

// wrongOnOrder are the rows that lose a time, or whose bytes point into the input. Emit refuses them for such a type.
var wrongOnOrder = strings.Fields("skycoin skyencoder skyencoder+defaults flatbuffers+defaults goavro+defaults gotiny+defaults mgo-bson+defaults shamaton+defaults xdr+defaults")

func TestSlowEveryRowIsEmitted(t *testing.T) {
	u := newTill(t)
	rows := u.rows(catalog.Filter{Modes: []string{catalog.All}})
	if _, err := u.emit("racy", "sereal+defaults", false, saleRefund); !strings.Contains(fmt.Sprint(err), "not safe for goroutines") {
		t.Errorf("a library that shares its encoder gave %v", err)
	}
	rows = slices.DeleteFunc(rows, func(row results.Row) bool { return row.Name == "sereal+defaults" })
	emitAll := func() (packages []*emit.Package) {
		for _, types := range [][]numbers.Root{{tillOrder, tillRefund}, {tillRefund}} {
			e := u.emission(slices.DeleteFunc(slices.Clone(rows), func(row results.Row) bool {
				return slices.Contains(wrongOnOrder, results.Variant(row.Name)) != (len(types) == 1)
			}), types...)
			var change emit.Change
			for _, p := range e.sound() {
				u.must(p.Plan(&change))
			}
			u.commit(&change, nil)
			e.close()
			packages = append(packages, e.sound()...)
		}
		return packages
	}
	emitAll()
	u.change("\tCoupon   string\n", "", "\tID       int64\n", "\tRegion   uint32\n\tID       int64\n", "\tOrder int64\n", "\tReason string\n")
	packages := emitAll()
	var refused []string
	for _, p := range packages {
		row, err := p.Rows[0], p.Breakage()
		if err != nil {
			refused = append(refused, row)
		}
		if err != nil && slices.Contains(evolving, row) || err == nil && slices.Contains(rigid, row) {
			t.Errorf("%s after the change: %v", row, err)
		}
	}
	t.Logf("emitted %d packages; the change breaks %s", len(packages), refused)

	u.passes("go", "vet", "./...")
	t.Log("vetted")
	// Two libraries fail the pointer checks that come with -race, as their doc comments say. Memdump does so within reflect.
	if i := slices.IndexFunc(packages, func(p *emit.Package) bool { return p.Rows[0] == "memdump" }); i >= 0 {
		u.passes("go", "test", packages[i].ImportPath)
		packages = slices.Delete(packages, i, i+1)
	}
	u.passes("go", "test", "-race", "-gcflags=github.com/niubaoshu/gotiny=-d=checkptr=0", "-vet=off", "-ldflags=-s -w", u.joinTests(packages))
	t.Log("raced")
	linter := "golangci-lint"
	if _, err := exec.LookPath(linter); err != nil { // where .ci/run puts it
		linter = filepath.Join(os.TempDir(), "serbench-linters", "bin", linter)
	}
	if _, err := exec.LookPath(linter); err != nil {
		t.Skip("all else was checked, but there is no golangci-lint")
	}
	t.Setenv("GOLANGCI_LINT_CACHE", t.TempDir())
	u.passes(linter, "run", "--no-config", "--allow-parallel-runners", "./internal/wire/...")
}

var testFunction = regexp.MustCompile(`(?m)^func (Test\w+)`)

// joinTests returns a package that runs copies of the packages' tests. That
// takes one link in place of a hundred, and shows that they can share a program.
func (u till) joinTests(packages []*emit.Package) string {
	var imports, calls strings.Builder
	for _, p := range packages {
		name := filepath.Base(p.Dir())
		tests := u.read("internal/wire/" + name + "/serbench_test.go")
		u.write("joined/"+name+"/tests.go", tests)
		u.write("joined/"+name+"/checks.go", u.read("internal/wire/"+name+"/serbench_checks_test.go"))
		fmt.Fprintf(&imports, "import %s %q\n", name, "example.com/till/joined/"+name)
		fmt.Fprintf(&calls, "func Test_%s(t *testing.T) {\nt.Chdir(%q)\n", name, p.Dir())
		functions := testFunction.FindAllStringSubmatch(tests, -1)
		if len(functions) == 0 {
			u.Errorf("%s has no test", name)
		}
		for _, function := range functions {
			fmt.Fprintf(&calls, "t.Run(%q, %s.%[1]s)\n", function[1], name)
		}
		calls.WriteString("}\n")
	}
	u.write("joined/all_test.go", "package joined\nimport \"testing\"\n"+imports.String()+calls.String())
	return "./joined"
}
