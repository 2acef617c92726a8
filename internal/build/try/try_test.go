package try

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/gotype"
)

const orderType = "./internal/order.Order"

func TestDataFromAFile(t *testing.T) {
	dir := shop(t)
	s := request(t, dir, orderType, "json", "mgo-bson", "protobuf")
	s.Source.Data = dataFile(dir, "orders.jsonl")
	o := measure(t, s)
	if size := o.expect(t, "json", results.OK).Size; size != 94.5 {
		t.Errorf("json is %v bytes, and not the mean of the file's lines", size)
	}
	o.expect(t, "protobuf", results.OK)
	o.expect(t, "mgo-bson", results.Wrong, "Total", "59.97")
	if w := o.file.Workloads[0]; w.Name != "order.Order" || w.Values != 2 || w.Peek != "ID" {
		t.Errorf("the workload is %+v", w)
	}
	if _, err := os.Stat(o.path("run")); err == nil {
		t.Error("the user's values are still in the cache")
	}

	s.Source.Data = dataFile(dir, "extra.jsonl")
	contains(t, refusal(t, s), "extra.jsonl, line 3", `"colour"`, "lines[1].colour")
}

func TestPackageMainAndUnexportedNames(t *testing.T) {
	s := request(t, shop(t), "./cmd/server.config", "json", "protobuf")
	s.Source.Target.Func = "configs"
	o := measure(t, s)
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.OK)
}

func TestOmittedFieldsAreLeftOutForEveryRow(t *testing.T) {
	dir := shop(t)
	s := request(t, dir, "./internal/order.Session", "msgpack", "xdr2", "protobuf")
	s.Source.Data = record(`{"User":"ann","Visits":[{"Path":"/"}]}`)
	o := measure(t, s)
	contains(t, strings.Join(o.Plan.Warnings, "\n"), "Secret", "Hook", "lock", "Visits[].Cached")
	o.expect(t, "protobuf", results.OK)
	o.expect(t, "xdr2", results.Unsupported, "on the declared type", "Hook")
	// It knows no json tags. The record's five strings take 23 bytes, and its two maps and one list 3.
	if size := o.expect(t, "msgpack", results.OK).Size; size != 26 {
		t.Errorf("msgpack wrote %v bytes, so it saw omitted fields", size)
	}
}

func TestABackEndCostsOnlyItsOwnRows(t *testing.T) {
	s := request(t, shop(t), orderType, "json", "protobuf", "protobuf+raw", "protobuf+varint", "vtprotobuf")
	fake := func(variant string, generate func(*gen.Job) error, programs ...gen.Program) gen.Backend {
		name := strings.ReplaceAll(variant, "+", "-")
		return gen.Backend{Name: name, Programs: programs, Generate: generate, Adapters: []gen.Adapter{{Variant: variant}}}
	}
	s.Backends = []gen.Backend{
		fake("protobuf", nil, gen.Program{Name: "no-such-compiler", Debian: "its-package"}),
		fake("protobuf+raw", func(*gen.Job) error { return errors.New("out of order") }),
		fake("protobuf+varint", func(*gen.Job) error { panic("badly out of order") }),
		fake("vtprotobuf", func(*gen.Job) error { return nil }),
	}
	s.Source.Target.Func = "order.Now"
	o := measure(t, s)
	contains(t, strings.Join(o.Notes, ""), "your code printed: making orders")
	o.expect(t, "json", results.OK)
	o.expect(t, "protobuf", results.Skipped, "apt install its-package")
	o.expect(t, "protobuf+raw", results.Failed, "out of order")
	o.expect(t, "protobuf+varint", results.Failed, "badly out of order")
	o.expect(t, "vtprotobuf", results.Skipped, "does not compile", "codecs.go")
}

func TestAFullDiskIsNobodysFault(t *testing.T) {
	s := request(t, shop(t), orderType, "protobuf")
	s.Backends = []gen.Backend{{Name: "full", Adapters: []gen.Adapter{{Variant: "protobuf"}}, Generate: func(*gen.Job) error {
		return &os.PathError{Op: "write", Path: "wire.go", Err: syscall.ENOSPC}
	}}}
	contains(t, refusal(t, s), "the disk is full: write wire.go: no space left on device; free some")

	compiler := gotype.DoesNotCompile("order", "compile: writing output: write $WORK/b2/_pkg_.a: no space left on device")
	if got := explain(compiler).Error(); !strings.HasPrefix(got, "the disk is full") || strings.Contains(got, "compile") {
		t.Error(got)
	}
}

func TestThePlainCallsAreBuiltButNotEmitted(t *testing.T) {
	s := request(t, shop(t), orderType, "cbor")
	s.Emit = t.TempDir()
	s.Backends = []gen.Backend{{Name: "plain", Adapters: []gen.Adapter{{Variant: "cbor+defaults"}}, Generate: func(*gen.Job) error {
		return errors.New("out of order")
	}}}
	trial, err := s.prepare(t)
	must(t, err)
	defer trial.Close()
	if blocked := trial.Plan.Builds[0].Blocked; len(blocked) != 1 || blocked["cbor+defaults"].Note == "" || !strings.Contains(trial.Notes[0], "nothing") {
		t.Errorf("blocked %v, notes %q", blocked, trial.Notes)
	}
}

func TestARepeatReusesOnlyWhatIsCurrent(t *testing.T) {
	text := "-- go.mod --\nmodule tiny\ngo 1.26\n-- tiny.go --\npackage tiny\ntype T struct{ A, B int32 }\n"
	dir := writeArchive(t, filepath.Join(scratch, "tiny"), text)
	s := request(t, dir, "T", "protobuf")
	s.Emit = filepath.Join(dir, "wireformat")
	var o outcome
	generates := func() bool {
		var generated atomic.Bool
		s.Progress = func(phase, _ string, _ float64) { generated.CompareAndSwap(false, phase == "generating") }
		o = measure(t, s)
		o.expect(t, "protobuf", results.OK)
		return generated.Load()
	}
	if !generates() || generates() {
		t.Error("only the first of two equal tries should generate")
	}
	must(t, os.Truncate(o.Plan.Builds[0].Path, 1<<20))
	must(t, os.WriteFile(o.path("go.work.sum"), []byte("damaged"), 0o600))
	if !generates() {
		t.Error("a damaged workspace was not made again")
	}
	writeArchive(t, dir, strings.Replace(text, "A, B", "A, B, Added", 1))
	if !generates() {
		t.Error("a changed type was not generated again")
	}

	emitted, err := fileset.Read(os.DirFS(dir), "wireformat")
	must(t, err)
	contains(t, string(emitted["wireformat/protobuf/convert.go"]), `"tiny/wireformat/protobuf/wire"`, "Added")
	buildsAlone(t, dir)

	writeArchive(t, dir, "-- wireformat/protobuf/convert.go --\nedited")
	contains(t, refusal(t, s), "protobuf/convert.go", "edited")
}

// buildsAlone compiles a module that has this project's dependencies, but not this project.
func buildsAlone(t *testing.T, dir string) {
	t.Helper()
	files, err := fileset.Read(os.DirFS("../../.."), "go.mod", "go.sum")
	must(t, err)
	own, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	must(t, err)
	moduleLine, _, _ := strings.Cut(string(own), "\n")
	files["go.mod"] = []byte(strings.Replace(string(files["go.mod"]), "module "+workspace.OurModule, moduleLine, 1))
	must(t, files.Write(dir))
	cmd := exec.CommandContext(t.Context(), "go", "build", "./...")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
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
		s := request(t, dir, c.target, "json")
		s.Source.Target.Func = c.function
		contains(t, refusal(t, s), c.want)
	}

	s := request(t, dir, orderType, "json")
	s.Source.Target.Func, s.Plan.Settings.MemoryLimit = "Hoards", 64<<20
	contains(t, refusal(t, s), "more than 64 MiB", "--memory-limit")

	s.Source.Target.Func, s.Plan.Settings.Timeout = "Hangs", 100*time.Millisecond-startUp
	contains(t, refusal(t, s), "hang", "--timeout")

	t.Setenv("PATH", t.TempDir())
	contains(t, refusal(t, s), "no go command", "install Go")
}

func TestEverySerializerIsInTheFolderOfItsName(t *testing.T) {
	s := request(t, "", "")
	parts := s.reflecting(variantsOf(s.Plan.Rows))
	if !slices.ContainsFunc(parts, func(p part) bool { return p.variants[0] == "json" }) {
		t.Error("json is not among the parts")
	}
	for _, p := range parts {
		if _, err := os.Stat("../../.." + strings.TrimPrefix(p.importPath, workspace.OurModule)); err != nil {
			t.Error(err)
		}
	}
}
