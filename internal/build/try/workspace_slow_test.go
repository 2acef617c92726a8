//go:build slow

package try

import (
	"bufio"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func bothAreOK(t *testing.T, dir, target string) outcome {
	t.Helper()
	o := measure(t, options(t, dir, target, "json", "protobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.OK)
	return o
}

const appAndLibrary = `
-- app/app.go --
package app

import "example.com/library"

type T struct{ Part library.Part }
-- the library/go.mod --
module example.com/library
go 1.22
-- the library/library.go --
package library

type Part struct {
	N     int32
	Inner inner
}

type inner struct{ S string }
-- app/go.mod --
module example.com/app
go 1.22
require example.com/library v1.0.0
`

const replaceLine = "replace example.com/library => \"../the library\"\n"

func TestSlowTheUsersModules(t *testing.T) {
	for name, rest := range map[string]string{
		"replace":         replaceLine,
		"go.work use":     "-- go.work --\ngo 1.22\nuse ./app\nuse \"./the library\"\nreplace example.com/library v1.0.0 => \"./the library\"\n",
		"go.work replace": "-- go.work --\ngo 1.22\nuse ./app\ngodebug panicnil=1\nreplace example.com/library => \"./the library\"\n",
	} {
		t.Run(name, func(t *testing.T) {
			dir := untouched(t, writeArchive(t, t.TempDir(), appAndLibrary+rest))
			bothAreOK(t, filepath.Join(dir, "app"), "example.com/app.T")
		})
	}
}

func TestSlowVendorAndTheUsersEnvironment(t *testing.T) {
	dir := filepath.Join(writeArchive(t, t.TempDir(), appAndLibrary+replaceLine), "app")
	_, err := runGo(t.Context(), dir, os.Environ(), "mod", "vendor")
	must(t, err)
	t.Setenv("GOFLAGS", "-mod=vendor")
	t.Setenv("GOOS", "plan9")
	bothAreOK(t, untouched(t, dir), "..T")
}

func TestSlowAChangedDependencyIsNeverStale(t *testing.T) {
	root := writeArchive(t, t.TempDir(), appAndLibrary+replaceLine)
	before := bothAreOK(t, root, "./app.T").expect(t, "protobuf", results.OK)
	writeArchive(t, root, strings.Replace(appAndLibrary, "N     int32", "N, M int32", 1)+replaceLine)
	if after := bothAreOK(t, root, "./app.T").expect(t, "protobuf", results.OK); after.Size <= before.Size {
		t.Errorf("a new field took the size from %v to %v", before.Size, after.Size)
	}
}

func TestSlowTheirVersionOfALibraryWins(t *testing.T) {
	dir := untouched(t, writeArchive(t, t.TempDir(), `
-- go.mod --
module example.com/app
go 1.22
require github.com/niubaoshu/gotiny v0.9.0
replace github.com/niubaoshu/gotiny => ./newer
-- app.go --
package app

type T struct{ N int32 }
-- newer/go.mod --
module github.com/niubaoshu/gotiny
-- newer/gotiny.go --
package gotiny
`))
	o := measure(t, options(t, dir, "T", "json", "gotiny"))
	o.expect(t, "json", results.OK)
	o.expect(t, "gotiny", results.Skipped, "does not compile", "undefined")
}

func TestSlowInsideOurOwnCheckout(t *testing.T) {
	root, err := filepath.Abs("../../..")
	must(t, err)
	work, err := os.ReadFile(bothAreOK(t, root, "./workload.ColorGroup").lease.path("go.work"))
	must(t, err)
	if strings.Contains(string(work), filepath.Base(scratch)) {
		t.Errorf("the extract is in use:\n%s", work)
	}
}

func TestSlowTargets(t *testing.T) {
	dir := shop(t)
	bothAreOK(t, t.TempDir(), "image.Rectangle")
	bothAreOK(t, dir, "golang.org/x/mod/module.Version")
	bothAreOK(t, dir, "order.Line")
	bothAreOK(t, dir, "./internal/order.Page[int]")
	bothAreOK(t, dir, "./cmd/server.pair[level,image.Point]")
	bothAreOK(t, dir, "database/sql.Null[./internal/order.Line]")
	contains(t, bothAreOK(t, dir, "./internal/order.Page[Page[Line]]").Workload, "order.Page[order.Page[order.Line]]")
}

func TestSlowAnArrayIsOneValueOfAList(t *testing.T) {
	dir := shop(t)
	for target, want := range map[string]int{"./internal/order.Lines": 1, "./internal/order.Line": 2} {
		opts := options(t, dir, target, "json")
		opts.Data = dataFile(dir, "lines.json")
		if got := measure(t, opts).file.Workloads[0].Values; got != want {
			t.Errorf("%s has %d values, want %d", target, got, want)
		}
	}
}

func TestSlowATypeThatCannotBeNamed(t *testing.T) {
	o := measure(t, options(t, shop(t), "./ledger.Entry", "json", "protobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Skipped, "Invoice.Taxes[]", "internal package")
	if len(o.Warnings) != 1 {
		t.Errorf("the view was not used: %q", o.Warnings)
	}
}

func TestSlowConcreteTypesInInterfaces(t *testing.T) {
	opts := options(t, shop(t), "./internal/order.Drawing", "gob", "mus")
	opts.Func = "Drawings"
	o := measure(t, opts)
	o.expect(t, "gob", results.OK)
	o.expect(t, "mus", results.OK)
}

func TestSlowWhatEveryBackEndEmitsBuilds(t *testing.T) {
	dir := writeShop(t, t.TempDir())
	must(t, os.RemoveAll(filepath.Join(dir, "broken")))
	opts := options(t, dir, orderType)
	opts.Rows, opts.Emit = generatedRows(), "internal/wireformat"
	if o := measure(t, opts); len(o.Emitted) == 0 || len(o.Blocked) > 0 {
		t.Errorf("emitted %v, blocked %v", o.Emitted, o.Blocked)
	}
	buildsAlone(t, dir)
}

func TestSlowTheUsersCodeMisbehaves(t *testing.T) {
	opts := options(t, shop(t), orderType, "json")
	for function, want := range map[string]string{"Exits": "ended the program", "Fails": "offline", "Rings": "func() []order.Order"} {
		opts.Func = function
		contains(t, refusal(t, opts), want)
	}
}

func TestSlowTwoTriesAtOnce(t *testing.T) {
	dir := shop(t)
	var group sync.WaitGroup
	for want, data := range map[int]*Data{1: {"one", records(`{"id":1}`)}, 2: dataFile(dir, "orders.jsonl")} {
		opts := options(t, dir, orderType, "protobuf")
		opts.Data = data
		group.Go(func() {
			if got := measure(t, opts).file.Workloads[0].Values; got != want {
				t.Errorf("%s has %d values, want %d", data.Name, got, want)
			}
		})
	}
	group.Wait()
}

func TestSlowCtrlCWhileBuilding(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C")
	}
	cmd := installed(t, shop(t), "try ./internal/order.Order --func Hangs --timeout 1h")
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if strings.Contains(lines.Text(), "loading") {
			must(t, cmd.Process.Signal(os.Interrupt))
		}
	}
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
}
