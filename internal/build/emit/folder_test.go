package emit

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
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

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q in: %v", want, err)
		}
	}
}

type tree map[string]string

func (files tree) set() fileset.Set {
	set := fileset.Set{}
	for name, text := range files {
		set[name] = []byte(text)
	}
	return set
}

func wantTree(t *testing.T, dir string, want tree) {
	t.Helper()
	files, err := fileset.Read(os.DirFS(dir), ".")
	must(t, err)
	got := tree{}
	for name, text := range files {
		got[name] = string(text)
	}
	if delete(got, manifestFile); !maps.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func changeTo(t *testing.T, dir string, files tree) *Change {
	t.Helper()
	f, err := openFolder(dir)
	must(t, err)
	var c Change
	must(t, c.add(f, nil, files.set()))
	return &c
}

func TestOnlyUneditedLeftoversAreRemoved(t *testing.T) {
	dir := t.TempDir()
	must(t, changeTo(t, dir, tree{"a.go": "1", "old/gone.go": "1", "edited.go": "1"}).Commit(t.Context()))
	must(t, tree{"edited.go": "mine", "notes.txt": "mine"}.set().Write(dir))
	c := changeTo(t, dir, tree{"a.go": "2"})
	must(t, c.Commit(t.Context()))
	wantTree(t, dir, tree{"a.go": "2", "edited.go": "mine", "notes.txt": "mine"})
	if _, err := os.Stat(filepath.Join(dir, "old")); err == nil || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], "edited.go") {
		t.Errorf("the empty folder gives %v, and the warnings are %q", err, c.Warnings)
	}
}

func TestAFileOfTheUsersIsNeverReplaced(t *testing.T) {
	dir := t.TempDir()
	must(t, changeTo(t, dir, tree{"a.go": "1", "b.go": "1"}).Commit(t.Context()))
	must(t, tree{"b.go": "edited", "c.go": "mine"}.set().Write(dir))
	wantError(t, changeTo(t, dir, tree{"a.go": "2", "b.go": "2", "c.go": "2"}).Commit(t.Context()), "b.go", "c.go")
	wantTree(t, dir, tree{"a.go": "1", "b.go": "edited", "c.go": "mine"})
}

func TestAWindowsCheckoutIsNotAnEdit(t *testing.T) {
	dir := t.TempDir()
	must(t, changeTo(t, dir, tree{"a.go": "1\n2\n"}).Commit(t.Context()))
	must(t, tree{"a.go": "1\r\n2\r\n"}.set().Write(dir))
	if paths := changeTo(t, dir, tree{"a.go": "1\n2\n"}).Paths(); len(paths) > 0 {
		t.Errorf("%q is stale", paths)
	}
	must(t, changeTo(t, dir, tree{"a.go": "3\n"}).Commit(t.Context()))
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir, before, after := t.TempDir(), tree{"a.go": "1", "old.go": "1"}, tree{"a.go": "2", "new/b.go": "2", "z.go": "2"}
	must(t, changeTo(t, dir, before).Commit(t.Context()))

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, changeTo(t, dir, after).Commit(interrupted), "nothing was changed")
	wantTree(t, dir, before)

	// A folder in its place makes the last file fail, as a full disk would.
	must(t, os.Mkdir(filepath.Join(dir, "z.go"+stagedSuffix), fs.ModePerm))
	wantError(t, changeTo(t, dir, after).Commit(t.Context()), "nothing was changed")
	wantTree(t, dir, before)
}

func TestADamagedManifestIsRefused(t *testing.T) {
	dir := t.TempDir()
	for _, damaged := range []string{"null", "<<<<<<< HEAD", `{"../outside.go": "0"}`} {
		must(t, tree{manifestFile: damaged}.set().Write(dir))
		_, err := Open(dir)
		wantError(t, err, manifestFile, "damaged")
	}
	must(t, tree{manifestFile: "\ufeff{\"serbench.go\": \"0\"}\r\n"}.set().Write(dir))
	_, err := Open(dir)
	wantError(t, err, "serbench-numbers.json is missing")
}
