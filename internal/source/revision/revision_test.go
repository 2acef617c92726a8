package revision

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func committed(t *testing.T, files fileset.Set) string {
	t.Helper()
	dir := realPath(t.TempDir())
	must(t, files.Write(dir))
	for _, args := range []string{"init -q", "add .", "-c user.name=shop -c user.email=shop@example.com -c commit.gpgsign=false commit -qm first"} {
		_, err := repository(dir).text(t.Context(), strings.Fields(args)...)
		must(t, err)
	}
	return dir
}

func TestACopyHasTheCommitAndNothingOfTheWorkingTree(t *testing.T) {
	dir := committed(t, fileset.Set{
		".gitattributes": []byte("app/order.txt export-ignore\n"),
		"app/order.txt":  []byte("old"),
		"app/go.mod":     []byte("module app\n\nreplace lib => ../lib\n\nreplace far => ../../far\n"),
	})
	must(t, fileset.Set{"app/order.txt": []byte("new"), "app/added.txt": nil}.Write(dir))
	c, err := Export(t.Context(), filepath.Join(dir, "app"), "HEAD", t.TempDir(), func() {})
	must(t, err)
	files, err := fileset.Read(os.DirFS(c.Dir), ".")
	must(t, err)
	if len(files) != 2 || string(files["order.txt"]) != "old" {
		t.Errorf("the copy has %q", files)
	}
	for _, folder := range []string{filepath.Join(filepath.Dir(c.Dir), "lib"), filepath.Join(filepath.Dir(dir), "far")} {
		if !strings.Contains(string(files["go.mod"]), folder) {
			t.Errorf("want %s in:\n%s", folder, files["go.mod"])
		}
	}
	c.Close()
	if _, err := os.Stat(c.Dir); err == nil {
		t.Error("the copy is still there after it was closed")
	}
}

func TestOnlyACommitIsARef(t *testing.T) {
	dir := committed(t, fileset.Set{"order.txt": nil})
	for _, ref := range []string{"nowhere", "HEAD~1", "HEAD:order.txt", "--all"} {
		if _, err := Export(t.Context(), dir, ref, t.TempDir(), func() {}); err == nil || !strings.Contains(err.Error(), "there is no commit") {
			t.Errorf("%s: %v", ref, err)
		}
	}
}
