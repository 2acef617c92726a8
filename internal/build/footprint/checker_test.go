package footprint

import (
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/source/project"
)

func TestWhatDoesNotCompileElsewhereIsFound(t *testing.T) {
	for name, test := range map[string]struct {
		portable, only string // the latter is in a file for amd64
		want           map[string]bool
	}{
		"portable":     {"var n int = 1 << 30", "func fast() {}", nil},
		"64 bits":      {"var n int = 1 << 40", "", map[string]bool{"386": true}},
		"no fallback":  {"var f = fast", "func fast() {}", map[string]bool{"386": true, "arm64": true}},
		"fails anyway": {"var f = unknown", "", nil},
	} {
		dir := t.TempDir()
		if err := (fileset.Set{"p.go": []byte("package p\n" + test.portable), "p_amd64.go": []byte("package p\n" + test.only)}).Write(dir); err != nil {
			t.Fatal(err)
		}
		on := func(arch string, files ...string) checker {
			return newChecker(arch, project.Packages{"p": {ImportPath: "p", Dir: dir, GoFiles: files}})
		}
		here, m := on("amd64", "p.go", "p_amd64.go"), Meter{broken: map[portKey]bool{}}
		for _, arch := range []string{"386", "arm64"} {
			if there := on(arch, "p.go"); m.breaks(there.listed["p"], here, there) != test.want[arch] {
				t.Errorf("%s breaks on %s: %v", name, arch, !test.want[arch])
			}
		}
	}
}
