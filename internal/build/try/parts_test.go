package try

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

func TestParseSubject(t *testing.T) {
	for target, want := range map[string]string{
		"./internal/order.Order":        "{./internal/order Order} []",
		"Order":                         "{. Order} []",
		"..Order":                       "{. Order} []",
		"gopkg.in/yaml.v2.Node":         "{gopkg.in/yaml.v2 Node} []",
		"Page[int]":                     "{. Page}[int] []",
		"./p.Pair[[4]byte, *Item]":      "{./p Pair}[[4]byte, *%s] [{ Item}]",
		"./p.P[map[string]net/url.URL]": "{./p P}[map[string]%s] [{net/url URL}]",
	} {
		s, err := parseSubject(target, "")
		if got := fmt.Sprint(s.target, s.arguments, " ", s.named); err != nil || got != want {
			t.Errorf("%s: %s, %v; want %s", target, got, err, want)
		}
	}
	for _, target := range []string{"", "./order", "order.", "-x.T", "./....T", "P[", "P[]", "P[int].X", "P[int]()", "P[a%b]"} {
		if _, err := parseSubject(target, ""); err == nil {
			t.Errorf("%q was taken for a type", target)
		}
	}
}

func TestMayImport(t *testing.T) {
	for importPath, want := range map[string]bool{
		"a/b": true, "a/internal": true, "a/internal/x": true, "a/b/internal/x": true, "z/internally": true,
		"a/bc/internal/x": false, "a/internal/x/internal/y": false, "internal/poll": false,
	} {
		if mayImport("a/b/serbenchtry", importPath) != want {
			t.Errorf("%s: want %v", importPath, want)
		}
	}
}

func TestWorkspaceFlags(t *testing.T) {
	flags, slowing, err := workspaceFlags(`-mod=vendor -tags=a,b '-gcflags=all=-N -l' --mod=mod -modcacherw`)
	if err != nil || strings.Join(flags, "|") != "-tags=a,b|'-gcflags=all=-N -l'|-modcacherw" || len(slowing) != 1 {
		t.Errorf("got %q, %q, %v", flags, slowing, err)
	}
	if _, _, err := workspaceFlags("-overlay=x.json"); err == nil {
		t.Error("an overlay of the user's would be dropped in silence")
	}
}

type (
	inner struct{ Promoted int }
	Meta  struct {
		Kept   int
		hidden int //nolint:unused // It is here to be left out.
	}
	Plain  struct{ N int }
	viewed struct {
		inner
		*Meta
		Plain  `json:"plain"`
		ByName map[string][]viewed
		At     time.Time
		Secret string `json:"-"`
	}
)

func TestViewCopiesOnlyWhatHoldsAnOmission(t *testing.T) {
	nameable := func(*schema.Type) bool { return true }
	model, err := schema.Of(reflect.TypeFor[viewed]())
	must(t, err)
	source, err := newView(model, nameable).file.Source()
	must(t, err)
	contains(t, strings.Join(strings.Fields(string(source)), " "),
		"type viewed struct { embedded *Meta trypkg.Plain `json:\"plain\"` ByName map[string][]viewed At time.Time }",
		"type embedded struct { Promoted int }", "type Meta struct { Kept int }")

	if model, _ = schema.Of(reflect.TypeFor[Plain]()); newView(model, nameable) != nil {
		t.Error("a type with no omission has a view")
	}
}

func TestAWorkspaceHasOneUserAtATime(t *testing.T) {
	cache, sources := t.TempDir(), fileSet{"go.mod": []byte("module m")}
	first, err := acquire(t.Context(), cache, "key", sources, func() { t.Error("the first had to wait") })
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := acquire(ctx, cache, "key", sources, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("the second did not wait: %v", err)
	}
	must(t, os.Remove(filepath.Join(first.sources, "go.mod")))
	second, err := acquire(t.Context(), cache, "key", sources, first.release)
	must(t, err)
	defer second.release()
	if _, err := os.Stat(filepath.Join(second.sources, "go.mod")); err != nil {
		t.Errorf("damaged sources were not mended: %v", err)
	}
}

func TestPruneSparesWhatIsRecentOrInUse(t *testing.T) {
	cache := t.TempDir()
	leases := map[string]*lease{}
	for _, key := range []string{"busy", "old", "recent"} {
		l, err := acquire(t.Context(), cache, key, fileSet{}, func() {})
		must(t, err)
		defer l.release()
		leases[key] = l
	}
	leases["old"].release()
	leases["recent"].release()
	for _, key := range []string{"busy", "old"} {
		must(t, os.Chtimes(leases[key].dir, time.Time{}, time.Now().Add(-2*keptFor)))
	}
	prune(filepath.Join(cache, "try"))
	var left []string
	entries, _ := os.ReadDir(filepath.Join(cache, "try"))
	for _, entry := range entries {
		left = append(left, entry.Name())
	}
	if !slices.Equal(left, []string{"busy", "recent"}) {
		t.Errorf("%v are left", left)
	}
}

func TestEmitReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := writeArchive(t, t.TempDir(), "-- notes.txt --\nmine")
	entries := []string{"x"}
	must(t, replace(dir, fileSet{"x/a.go": []byte("1"), "x/stale.go": []byte("1")}, entries))
	must(t, replace(dir, fileSet{"x/a.go": []byte("2")}, entries))
	files, err := readTree(os.DirFS(dir), ".")
	if _, stale := files["x/stale.go"]; err != nil || stale || string(files["x/a.go"]) != "2" || files["notes.txt"] == nil {
		t.Errorf("got %q, %v", files, err)
	}
	for _, name := range []string{"x/mine.go", "x/a.go"} {
		writeArchive(t, dir, "-- "+name+" --\nmine")
		before := treeHash(t, dir)
		if err := replace(dir, fileSet{"x/a.go": []byte("3")}, entries); err == nil || treeHash(t, dir) != before {
			t.Errorf("%s did not stop it: %v", name, err)
		}
		must(t, os.Remove(filepath.Join(dir, name)))
	}
	for _, damaged := range []string{"null", "<<<<<<< HEAD"} {
		writeArchive(t, dir, "-- "+manifestFile+" --\n"+damaged)
		contains(t, fmt.Sprint(replace(dir, fileSet{"x/a.go": []byte("3")}, entries)), manifestFile, "damaged")
	}
}
