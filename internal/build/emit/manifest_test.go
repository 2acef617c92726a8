package emit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
)

func TestEmitReplacesOnlyItsOwnFiles(t *testing.T) {
	dir, entries := t.TempDir(), []string{"x"}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	tree := func() fileset.Set {
		files, err := fileset.Read(os.DirFS(dir), ".")
		must(err)
		return files
	}
	must(fileset.Set{"notes.txt": []byte("mine")}.Write(dir))
	must(replace(dir, fileset.Set{"x/a.go": []byte("1"), "x/stale.go": []byte("1")}, entries))
	must(replace(dir, fileset.Set{"x/a.go": []byte("2")}, entries))
	if files := tree(); files["x/stale.go"] != nil || string(files["x/a.go"]) != "2" || files["notes.txt"] == nil {
		t.Errorf("got %q", files)
	}
	for _, name := range []string{"x/mine.go", "x/a.go"} {
		must(fileset.Set{name: []byte("mine")}.Write(dir))
		before := tree().Hash()
		if err := replace(dir, fileset.Set{"x/a.go": []byte("3")}, entries); err == nil || tree().Hash() != before {
			t.Errorf("%s did not stop it: %v", name, err)
		}
		must(os.Remove(filepath.Join(dir, name)))
	}
	for _, damaged := range []string{"null", "<<<<<<< HEAD"} {
		must(fileset.Set{manifestFile: []byte(damaged)}.Write(dir))
		got := fmt.Sprint(replace(dir, fileset.Set{"x/a.go": []byte("3")}, entries))
		if !strings.Contains(got, manifestFile) || !strings.Contains(got, "damaged") {
			t.Errorf("%s: %s", damaged, got)
		}
	}
}
