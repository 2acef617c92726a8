package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/serializer"
)

// authorsModule copies an example into a module of its own, and returns what runs the go command there.
func authorsModule(t *testing.T, example string) (dir string, goCommand func(args string, wants ...string)) {
	t.Helper()
	if testing.Short() {
		t.Skip("builds another module")
	}
	checkout, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	dir = t.TempDir()
	sums, err := os.ReadFile("go.sum")
	if err == nil {
		err = os.CopyFS(dir, os.DirFS(filepath.Join("examples", example)))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "go.sum"), sums, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	run := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -mod=mod -ldflags=-w", "GOWORK=off")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, output)
		}
		return string(output)
	}
	run("mod", "init", "example.com/author")
	run("mod", "edit", "-require=github.com/serbench/serbench@v0.0.0", "-replace=github.com/serbench/serbench="+checkout)
	return dir, func(args string, wants ...string) {
		t.Helper()
		wantAll(t, "go "+args, run(strings.Fields(args)...), wants)
	}
}

func wantAll(t *testing.T, what, output string, wants []string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(output, want) {
			t.Errorf("%s: want %q in:\n%.2000s", what, want, output)
		}
	}
}

// authorsCommand runs the built example with a cache folder of its own, to leave the user's last run alone.
func authorsCommand(t *testing.T, dir, args string, wants ...string) {
	t.Helper()
	cmd := exec.Command(filepath.Join(dir, "author.exe"), strings.Fields(args)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "XDG_CACHE_HOME="+dir, "HOME="+dir, "LocalAppData="+dir)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", args, err, output)
	}
	wantAll(t, args, string(output), wants)
}

func TestLibraryOnOwnValues(t *testing.T) {
	dir, goCommand := authorsModule(t, "onetype")
	goCommand("test -v -bench=/mine -benchtime=1x", "PASS: TestConforms/mine/readings", "BenchmarkSerializers/mine/readings/decode", "15.00 B/size")
	goCommand("build -o author.exe")
	authorsCommand(t, dir, "--time 1ms --batches 6 --check --compress s2 --save run.json -f csv", "readings,mine,encode,ok,", "readings,gob,decode,ok,")
	for _, format := range []string{"txt", "md", "html", "bench"} {
		authorsCommand(t, dir, "report run.json -f "+format, "mine", "readings")
	}
	authorsCommand(t, dir, "recommend run.json --optimize size", "mine")
	authorsCommand(t, dir, "compare run.json run.json")

	requirements, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range serializer.All() {
		if s.Module != strings.TrimSuffix(module, "/") && strings.Contains(string(requirements), s.Module+" ") {
			t.Errorf("the author's go.mod requires %s", s.Module)
		}
	}
}

func TestLibraryBesideOurSerializers(t *testing.T) {
	dir, goCommand := authorsModule(t, "anytype")
	goCommand("test -v -bench=/^msgp$ -benchtime=1x", "PASS: TestConforms/indented/meminfo", "BenchmarkSerializers/msgp/signedblock/encode")
	goCommand("build -o author.exe")
	authorsCommand(t, dir, "-w colorgroup --time 1ms --batches 6 -f csv", "colorgroup,indented,encode,ok,", "colorgroup,msgp,decode,ok,", "colorgroup,cbor,decode,ok,")
}
