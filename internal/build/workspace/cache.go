package workspace

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/serbench/serbench/internal/build/fileset"
)

const (
	workspacesFolder = "try"
	lockFile         = ".lock"
	mostKept         = 16 // folders of each kind
	keptFor          = 14 * 24 * time.Hour
	lockRetry        = 100 * time.Millisecond
)

// A lease is the use of a workspace, which is ours alone, and of the
// extracted sources, which are shared. Neither is pruned meanwhile.
type lease struct {
	dir, sources string
	locks        []*flock.Flock
}

func (l *lease) release() {
	for _, lock := range l.locks {
		_ = lock.Unlock() // it ends with the process anyway
	}
	l.locks = nil
}

// acquire calls waiting for as long as another process has the workspace.
func acquire(ctx context.Context, cache, key string, sources fileset.Set, waiting func()) (*lease, error) {
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return nil, err
	}
	cache, err := filepath.EvalSymlinks(cache) // generators see the real path
	if err != nil {
		return nil, err
	}
	l := &lease{dir: filepath.Join(cache, workspacesFolder, key), sources: filepath.Join(cache, "src", sources.Hash())}
	for {
		if taken, err := l.take(ctx, cache, sources); err != nil {
			l.release()
			return nil, err
		} else if taken {
			return l, nil
		}
		waiting()
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lockRetry):
		}
	}
}

// take holds the whole cache for a moment, so that no folder is removed while another process locks it.
func (l *lease) take(ctx context.Context, cache string, sources fileset.Set) (bool, error) {
	whole := lockOf(cache)
	if _, err := whole.TryLockContext(ctx, lockRetry); err != nil {
		return false, err
	}
	defer whole.Close()
	if taken, err := l.lock(l.dir, (*flock.Flock).TryLock); !taken {
		return false, err
	}
	if _, err := l.lock(l.sources, (*flock.Flock).TryRLock); err != nil {
		return false, err
	}
	prune(filepath.Dir(l.dir))
	prune(filepath.Dir(l.sources))
	if err := errors.Join(emptyUnlessSealed(l.dir), emptyUnlessSealed(l.sources), sources.Write(l.sources)); err != nil {
		return false, err
	}
	return true, seal(l.sources)
}

func (l *lease) lock(dir string, try func(*flock.Flock) (bool, error)) (bool, error) {
	removeUnless(fs.ModeDir, dir)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.Chtimes(dir, time.Time{}, time.Now())); err != nil {
		return false, err
	}
	lock := lockOf(dir)
	l.locks = append(l.locks, lock)
	return try(lock)
}

func lockOf(dir string) *flock.Flock {
	const regularFile = 0
	path := filepath.Join(dir, lockFile)
	removeUnless(regularFile, path)
	return flock.New(path)
}

// prune removes the folders in parent that are old or too many, unless they are in use.
// Whatever it cannot remove now waits for the next time.
func prune(parent string) {
	entries, _ := os.ReadDir(parent)
	var folders []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() {
			folders = append(folders, info)
		}
	}
	slices.SortFunc(folders, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, folder := range folders {
		if i < mostKept && time.Since(folder.ModTime()) < keptFor {
			continue
		}
		dir := filepath.Join(parent, folder.Name())
		lock := lockOf(dir)
		if free, _ := lock.TryLock(); free && lock.Unlock() == nil {
			_ = os.RemoveAll(dir)
		}
	}
}

// Sweep removes the user's values from each workspace whose command died before it could.
// A live command holds the lock of its own.
func (c Cache) Sweep() {
	cache, err := c.Folder()
	if err != nil {
		return
	}
	left, _ := fs.Glob(os.DirFS(cache), workspacesFolder+"/*/"+runFolder) // the pattern is valid
	for _, name := range left {
		run := filepath.Join(cache, name)
		lock := lockOf(filepath.Dir(run))
		if free, _ := lock.TryLock(); free {
			_ = os.RemoveAll(run) // else the next command does
		}
		lock.Close()
	}
}
