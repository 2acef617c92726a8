//go:build slow

package try

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

func bothAreOK(t *testing.T, dir, target string) outcome {
	t.Helper()
	o := measure(t, request(t, dir, target, "json", "protobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.OK)
	return o
}

// withList is bothAreOK for a type with a list, which is empty in some made-up values.
func withList(t *testing.T, dir, target string) outcome {
	t.Helper()
	o := measure(t, request(t, dir, target, "json", "protobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Lossy, "empty became nil")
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
	_, err := subprocess.Go(t.Context(), dir, os.Environ(), "mod", "vendor")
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
	o := measure(t, request(t, dir, "T", "json", "gotiny"))
	o.expect(t, "json", results.OK)
	o.expect(t, "gotiny", results.Skipped, "does not compile", "undefined")
}

func TestSlowInsideOurOwnCheckout(t *testing.T) {
	root, err := filepath.Abs("../../..")
	must(t, err)
	work, err := os.ReadFile(withList(t, root, "./workload.ColorGroup").path("go.work"))
	must(t, err)
	if strings.Contains(string(work), filepath.Join("cache", "src")) {
		t.Errorf("the extract is in use:\n%s", work)
	}
}

func TestSlowTargets(t *testing.T) {
	dir := shop(t)
	bothAreOK(t, t.TempDir(), "image.Rectangle")
	bothAreOK(t, dir, "golang.org/x/mod/module.Version")
	bothAreOK(t, dir, "order.Line")
	withList(t, dir, "./internal/order.Page[int]")
	bothAreOK(t, dir, "./cmd/server.pair[level,image.Point]")
	bothAreOK(t, dir, "database/sql.Null[./internal/order.Line]")
	contains(t, withList(t, dir, "./internal/order.Page[Page[Line]]").Plan.Workloads[0], "order.Page[order.Page[order.Line]]")
}

func TestSlowAnArrayIsOneValueOfAList(t *testing.T) {
	dir := shop(t)
	for target, want := range map[string]int{"./internal/order.Lines": 1, "./internal/order.Line": 2} {
		s := request(t, dir, target, "json")
		s.Source.Data = dataFile(dir, "lines.json")
		if got := measure(t, s).file.Workloads[0].Values; got != want {
			t.Errorf("%s has %d values, want %d", target, got, want)
		}
	}
}

func TestSlowATypeThatCannotBeNamed(t *testing.T) {
	o := measure(t, request(t, shop(t), "./ledger.Entry", "json", "protobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Skipped, "Invoice.Taxes[]", "internal package")
	if len(o.Plan.Warnings) != 1 {
		t.Errorf("the view was not used: %q", o.Plan.Warnings)
	}
}

func TestSlowConcreteTypesInInterfaces(t *testing.T) {
	s := request(t, shop(t), "./internal/order.Drawing", "gob", "mus")
	s.Source.Target.Func = "Drawings"
	o := measure(t, s)
	o.expect(t, "gob", results.OK)
	o.expect(t, "mus", results.OK)
}

func TestSlowWhatEveryBackEndEmitsBuilds(t *testing.T) {
	dir := writeShop(t, t.TempDir())
	must(t, os.RemoveAll(filepath.Join(dir, "broken")))
	s := request(t, dir, orderType)
	s.Plan.Rows, s.Emit = generatedRows(), filepath.Join(dir, "internal", "wireformat")
	o := measure(t, s)
	for _, note := range o.Notes[1:] {
		contains(t, note, "is wrong on") // the only reason to leave a library out
	}
	contains(t, o.Notes[0], "protobuf")
	for row, block := range o.Plan.Builds[0].Blocked {
		if row != "msgp+defaults" || block.Status != results.Wrong { // with no directive, it drops Money
			t.Errorf("%s is blocked: %v", row, block)
		}
	}
	buildsAlone(t, dir)
}

func TestSlowTheUsersCodeMisbehaves(t *testing.T) {
	s := request(t, shop(t), orderType, "json")
	for function, want := range map[string]string{"Exits": "ended the program", "Fails": "offline", "Rings": "func() []order.Order"} {
		s.Source.Target.Func = function
		contains(t, refusal(t, s), want)
	}
}

func TestSlowTwoTriesAtOnce(t *testing.T) {
	dir := shop(t)
	var group sync.WaitGroup
	for want, data := range map[int]*source.Data{1: record(`{"id":1}`), 2: dataFile(dir, "orders.jsonl")} {
		s := request(t, dir, orderType, "protobuf")
		s.Source.Data = data
		group.Go(func() {
			if got := measure(t, s).file.Workloads[0].Values; got != want {
				t.Errorf("%s has %d values, want %d", data.Name, got, want)
			}
		})
	}
	group.Wait()
}
