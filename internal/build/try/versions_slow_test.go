//go:build slow

package try

import (
	"os"
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
)

// userOf returns a module with a type T, some lines in its go.mod, and any further files.
func userOf(t *testing.T, lines string) string {
	t.Helper()
	dir := writeArchive(t, t.TempDir(), "-- app.go --\npackage app\n\ntype T struct{ Number int32 }\n-- go.mod --\nmodule example.com/app\ngo 1.24\n"+lines)
	_, err := subprocess.Go(t.Context(), dir, os.Environ(), "mod", "download")
	must(t, err)
	return untouched(t, dir)
}

func atVersions(t *testing.T, dir string, names ...string) setUp {
	t.Helper()
	s := request(t, dir, "T", "json")
	var err error
	s.Plan.Rows, err = catalog.Filter{Serializers: names, AnyVersion: true}.Select(catalog.Rows(serializer.All()))
	must(t, err)
	return s
}

// expectVersion returns the row, which must have measured that version and name a newer one or not.
func (o outcome) expectVersion(t *testing.T, name, want string, newer bool) results.Row {
	t.Helper()
	row := o.file.Rows[slices.Index(catalog.Names(o.file.Rows), name)]
	if got := o.file.VersionOf(row); got != want || (row.Newer != "") != newer {
		t.Errorf("%s has the version %q and the newer %q, want %q", name, got, row.Newer, want)
	}
	return row
}

func ourVersion(t *testing.T, s setUp, module string) string {
	t.Helper()
	ours, err := s.Cache.Ours()
	must(t, err)
	return ours[module].Version
}

const cborModule = "github.com/fxamacker/cbor/v2"

func TestSlowAnOlderVersionGetsThePlainCalls(t *testing.T) {
	o := measure(t, atVersions(t, userOf(t, "require "+cborModule+" v2.5.0\n"), "json", "cbor", "cbor+reuse", "cbor+array"))
	o.expect(t, "cbor", results.OK, "plain calls", "v2.5.0")
	o.expect(t, "cbor+reuse", results.Skipped, "no such mode")
	o.expect(t, "cbor+array", results.Skipped, "v2.5.0", "does not compile")
	if row := o.expectVersion(t, "cbor", "v2.5.0", true); row.Settings != nil || len(o.Plan.Builds) != 1 {
		t.Errorf("the row claims the settings %q, in one of %d builds", row.Settings, len(o.Plan.Builds))
	}
}

func TestSlowOnlyADirectOrReplacedLibraryIsTheirs(t *testing.T) {
	s := atVersions(t, userOf(t, "require "+cborModule+" v2.9.0 // indirect\n"), "cbor")
	measure(t, s).expectVersion(t, "cbor", ourVersion(t, s, cborModule), false)
	s.Indirect = true
	measure(t, s).expectVersion(t, "cbor", "v2.9.0", true)

	s = atVersions(t, userOf(t, "require "+cborModule+" v2.5.0\nreplace "+cborModule+" v2.5.0 => "+cborModule+" v2.9.0\n"), "cbor")
	measure(t, s).expectVersion(t, "cbor", "v2.9.0", true)
}

// This generator does not know the directive of the mode, and would write maps under its name.
func TestSlowAnOlderGenerator(t *testing.T) {
	o := measure(t, atVersions(t, userOf(t, "require github.com/tinylib/msgp v1.1.9\n"), "msgp", "msgp+array"))
	o.expect(t, "msgp", results.OK, "plain calls")
	o.expect(t, "msgp+array", results.Skipped, "v1.4.0")
	o.expectVersion(t, "msgp", "v1.1.9", true)
}

func TestSlowTheirVersionBreaksNoOtherRow(t *testing.T) {
	o := measure(t, atVersions(t, userOf(t, `require google.golang.org/protobuf v1.20.0
replace google.golang.org/protobuf => ./stub
-- stub/go.mod --
module google.golang.org/protobuf
`), "json", "protobuf", "vtprotobuf"))
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Skipped, "replaced")
	o.expect(t, "vtprotobuf", results.OK)
}

func TestSlowVersionsSideBySide(t *testing.T) {
	s := atVersions(t, userOf(t, ""), "cbor@v1.5.1", "cbor@v2.5.0", "cbor@v2.9.0", "gob@go1.21.0")
	o := measure(t, s)
	o.expect(t, "cbor@v1.5.1", results.Skipped, "cannot be had")
	o.expect(t, "gob@go1.21.0", results.Skipped, "or newer")
	o.expect(t, "cbor@v2.9.0", results.OK)
	o.expectVersion(t, "cbor@v1.5.1", "", false)
	o.expectVersion(t, "cbor@v2.5.0", "v2.5.0", true)
	o.expectVersion(t, "cbor@v2.9.0", "v2.9.0", true)
	if settings := o.file.Settings; settings.Baseline != "cbor@v2.5.0" || !settings.Apart {
		t.Errorf("got the settings %+v", settings)
	}
}

// No executable of the test is a worker, so only the builds for the versions can be run here.
func TestSlowAVersionOnBuiltInWorkloads(t *testing.T) {
	s := atVersions(t, "", "cbor@v2.5.0", "msgp+array@v1.4.0")
	s.Plan.Workloads, s.Plan.Serializers = []string{"colorgroup"}, catalog.Serializers(s.Serializers, s.Plan.Rows)
	trial, err := s.PrepareBuiltIn(t.Context(), s.Plan, s.Progress)
	must(t, err)
	defer trial.Close()
	trial.Plan.Builds = trial.Plan.Builds[1:]
	file, err := runner.Run(t.Context(), trial.Plan, nil)
	must(t, err)
	o := outcome{trial, file}
	if asMap, asArray := o.expect(t, "cbor@v2.5.0", results.OK).Size, o.expect(t, "msgp+array@v1.4.0", results.OK).Size; asMap != 47 || asArray != 32 {
		t.Errorf("got the sizes %v and %v", asMap, asArray)
	}
	o.expectVersion(t, "msgp+array@v1.4.0", "v1.4.0", true)
}
