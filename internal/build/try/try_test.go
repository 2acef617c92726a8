package try

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/trial"
	"github.com/serbench/serbench/internal/results"
)

const orderType = "./internal/order.Order"

func TestDataFromAFile(t *testing.T) {
	dir := shop(t)
	opts := options(t, dir, orderType, "json", "mgo-bson", "protobuf")
	opts.Data = dataFile(dir, "orders.jsonl")
	o := measure(t, opts)
	if size := o.expect(t, "json", results.OK).Size; size != 94.5 {
		t.Errorf("json is %v bytes, and not the mean of the file's lines", size)
	}
	o.expect(t, "protobuf", results.OK)
	o.expect(t, "mgo-bson", results.Wrong, "Total", "59.97")
	if w := o.file.Workloads[0]; w.Name != "order.Order" || w.Values != 2 || w.Peek != "ID" {
		t.Errorf("the workload is %+v", w)
	}
	if _, err := os.Stat(o.lease.path(runFolder)); err == nil {
		t.Error("the user's values are still in the cache")
	}

	opts.Data = dataFile(dir, "extra.jsonl")
	contains(t, refusal(t, opts), "extra.jsonl, line 3", `"colour"`, "lines[1].colour")
}

func TestPackageMainAndUnexportedNames(t *testing.T) {
	opts := options(t, shop(t), "./cmd/server.config", "json", "protobuf")
	opts.Func = "configs"
	o := measure(t, opts)
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.OK)
}

func TestOmittedFieldsAreLeftOutForEveryRow(t *testing.T) {
	dir := shop(t)
	opts := options(t, dir, "./internal/order.Session", "xdr2", "protobuf")
	opts.Data = &Data{"sessions", records(`{"User":"ann","Visits":[{"Path":"/"}]}`)}
	o := measure(t, opts)
	contains(t, strings.Join(o.Warnings, "\n"), "Secret", "Hook", "lock", "Visits[].Cached")
	o.expect(t, "protobuf", results.OK)
	// XDR knows no json tags: it takes 8 bytes for each short string, and 4 for the list's length.
	if size := o.expect(t, "xdr2", results.OK).Size; size != 20 {
		t.Errorf("xdr2 wrote %v bytes, so it saw omitted fields", size)
	}
}

func TestABackEndCostsOnlyItsOwnRows(t *testing.T) {
	opts := options(t, shop(t), orderType, "json", "protobuf", "protobuf+raw", "protobuf+varint", "vtprotobuf")
	fake := func(variant string, generate func(*gen.Job) error, programs ...gen.Program) gen.Backend {
		name := strings.ReplaceAll(variant, "+", "-")
		return gen.Backend{Name: name, Programs: programs, Generate: generate, Adapters: []gen.Adapter{{Variant: variant}}}
	}
	opts.Backends = []gen.Backend{
		fake("protobuf", nil, gen.Program{Name: "no-such-compiler", Debian: "its-package"}),
		fake("protobuf+raw", func(*gen.Job) error { return errors.New("out of order") }),
		fake("protobuf+varint", func(*gen.Job) error { panic("badly out of order") }),
		fake("vtprotobuf", func(*gen.Job) error { return nil }),
	}
	opts.Func = "order.Now"
	o := measure(t, opts)
	contains(t, o.Printed, "making orders")
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Skipped, "apt install its-package")
	o.expect(t, "protobuf+raw", results.Failed, "out of order")
	o.expect(t, "protobuf+varint", results.Failed, "badly out of order")
	o.expect(t, "vtprotobuf", results.Skipped, "does not compile", "codecs.go")
}

func TestARepeatReusesOnlyWhatIsCurrent(t *testing.T) {
	source := "-- go.mod --\nmodule tiny\ngo 1.26\n-- tiny.go --\npackage tiny\ntype T struct{ A, B int32 }\n"
	dir := writeArchive(t, t.TempDir(), source)
	opts := options(t, dir, "T", "protobuf")
	opts.Emit = "wireformat"
	generates := func() (generated bool) {
		opts.Progress = func(step trial.Step) { generated = generated || step.Phase == "generating" }
		measure(t, opts).expect(t, "protobuf", results.OK)
		return generated
	}
	if !generates() || generates() {
		t.Error("only the first of two equal tries should generate")
	}
	writeArchive(t, dir, strings.Replace(source, "A, B", "A, B, Added", 1))
	if !generates() {
		t.Error("a changed type was not generated again")
	}

	emitted, err := readTree(os.DirFS(dir), opts.Emit)
	must(t, err)
	contains(t, string(emitted["wireformat/protobuf/convert.go"]), `"tiny/wireformat/protobuf/wire"`, "Added")
	buildsAlone(t, dir)

	writeArchive(t, dir, "-- wireformat/protobuf/convert.go --\nedited")
	contains(t, refusal(t, opts), "protobuf/convert.go", "edited")
}

// buildsAlone compiles a module that has this project's dependencies, but not this project.
func buildsAlone(t *testing.T, dir string) {
	t.Helper()
	files, err := readTree(os.DirFS("../../.."), "go.mod", "go.sum")
	must(t, err)
	own, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	must(t, err)
	moduleLine, _, _ := strings.Cut(string(own), "\n")
	files["go.mod"] = []byte(strings.Replace(string(files["go.mod"]), "module "+ourModule, moduleLine, 1))
	must(t, files.write(dir))
	cmd := exec.CommandContext(t.Context(), "go", "build", "./...")
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("the emitted code does not build: %s", output)
	}
}

func TestMistakesGetACauseAndARemedy(t *testing.T) {
	dir := shop(t)
	for _, c := range []struct{ target, function, want string }{
		{"./internal/order", "", "does not name a type"},
		{"./internal/orders.Order", "", "there is no folder ./internal/orders"},
		{"./internal/order.Ordr", "", "did you mean Order"},
		{"./internal/order.Page", "", "give its type arguments"},
		{"./internal/order.Page[Lin]", "", "did you mean Line"},
		{"example.com/shop/nothing.T", "", "go get"},
		{"net/url.encoding", "", "unexported"},
		{"./broken.T", "", "does not compile: " + filepath.Join("broken", "broken.go") + ":5"},
		{orderType, "Panic", "did you mean Panics"},
		{orderType, "Panics", "panic: no database, at " + filepath.Join("internal", "order", "samples.go")},
	} {
		opts := options(t, dir, c.target, "json")
		opts.Func = c.function
		contains(t, refusal(t, opts), c.want)
	}

	opts := options(t, dir, orderType, "json")
	opts.Func, opts.Timeout = "Hangs", 100*time.Millisecond
	contains(t, refusal(t, opts), "hang", "--timeout")

	t.Setenv("PATH", t.TempDir())
	contains(t, refusal(t, opts), "no go command", "install Go")
}

func TestEverySerializerIsInTheFolderOfItsName(t *testing.T) {
	b := &build{Options: options(t, "", "")}
	parts := b.parts()
	if !slices.ContainsFunc(parts, func(p part) bool { return p.variants[0] == "json" }) {
		t.Error("json is not among the parts")
	}
	for _, p := range parts {
		if _, err := os.Stat("../../.." + strings.TrimPrefix(p.importPath, ourModule)); err != nil {
			t.Error(err)
		}
	}
}
