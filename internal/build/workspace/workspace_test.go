package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/fileset"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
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

func TestAWorkspaceHasOneUserAtATime(t *testing.T) {
	cache, sources := t.TempDir(), fileset.Set{"go.mod": []byte("module m")}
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
		l, err := acquire(t.Context(), cache, key, fileset.Set{}, func() {})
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

func TestSweepSparesOnlyTheValuesOfALiveCommand(t *testing.T) {
	cache := Cache{Dir: t.TempDir()}
	leases := map[string]*lease{}
	for _, key := range []string{"live", "dead"} {
		l, err := acquire(t.Context(), cache.Dir, key, fileset.Set{}, func() {})
		must(t, err)
		defer l.release()
		must(t, fileset.Set{"run/snapshot": nil, "bin/worker": nil}.Write(l.dir))
		leases[key] = l
	}
	leases["dead"].release()
	cache.Sweep()
	for name, want := range map[string]bool{"live/run/snapshot": true, "dead/run": false, "dead/bin/worker": true} {
		if _, err := os.Stat(filepath.Join(cache.Dir, workspacesFolder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOnlyAnIntactFolderIsKept(t *testing.T) {
	files := fileset.Set{"bin/worker": []byte("program"), "go.work.sum": []byte("sums")}
	write := func(name, text string) func(string) error {
		return func(dir string) error { return fileset.Set{name: []byte(text)}.Write(dir) }
	}
	replace := func(name, with string) func(string) error {
		return func(dir string) error {
			return errors.Join(os.RemoveAll(filepath.Join(dir, name)), write(with, "x")(dir))
		}
	}
	for name, damage := range map[string]func(dir string) error{
		"truncated":         write("bin/worker", "prog"),
		"changed":           write("go.work.sum", "SUMS"),
		"a stray file":      write("bin/stray.go", "x"),
		"the seal":          write(sealFile, ""),
		"missing":           func(dir string) error { return os.Remove(filepath.Join(dir, "go.work.sum")) },
		"its mode":          func(dir string) error { return os.Chmod(filepath.Join(dir, "bin/worker"), 0o400) },
		"folder for a file": replace("go.work.sum", "go.work.sum/x"),
		"file for a folder": replace("bin", "bin"),
		"folder for a seal": replace(sealFile, sealFile+"/x"),
		"folder for a lock": func(dir string) error { return errors.Join(replace(lockFile, lockFile+"/x")(dir), write("x", "")(dir)) },
		"file for the whole": func(dir string) error {
			return errors.Join(os.RemoveAll(dir), os.WriteFile(dir, nil, 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			cache := t.TempDir()
			// reopen returns the lease, and what its two folders hold.
			reopen := func() (l *lease, workspace, sources string) {
				l, err := acquire(t.Context(), cache, "key", files, func() {})
				must(t, err)
				l.release()
				return l, contents(t, l.dir), contents(t, l.sources)
			}
			l, _, _ := reopen()
			must(t, errors.Join(files.Write(l.dir), seal(l.dir)))
			if _, workspace, _ := reopen(); workspace != files.Hash() {
				t.Error("an intact workspace was not kept")
			}
			must(t, errors.Join(damage(l.dir), damage(l.sources)))
			if _, workspace, sources := reopen(); workspace != (fileset.Set{}).Hash() || sources != files.Hash() {
				t.Error("the damage is still there")
			}
		})
	}
}

func contents(t *testing.T, dir string) string {
	t.Helper()
	files, err := fileset.Read(os.DirFS(dir), ".")
	must(t, err)
	delete(files, lockFile)
	delete(files, sealFile)
	return files.Hash()
}
