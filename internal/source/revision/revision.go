// Package revision copies the user's repository as it was at a git ref.
//
// It only reads git's objects. So the working tree, the index and .git stay as they
// are, and no hook, filter or attribute such as export-ignore has a part in the copy.
package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/serbench/serbench/internal/build/fileset"
)

// A Copy is a repository's files at one commit. It is locked until it is closed.
type Copy struct {
	Commit string
	Dir    string // stands for the folder that [Export] was given, though the commit may lack it

	Absent []string // submodules whose files could not be had

	top, root string // of the working tree, and of the copy
	lock      *flock.Flock
}

// Export copies the repository of dir into a folder of cache. A repository always gets the same
// folder, since Go's build cache goes by path. It calls waiting while another command has that.
func Export(ctx context.Context, dir, ref, cache string, waiting func()) (*Copy, error) {
	top, err := repository(dir).text(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, fmt.Errorf("cannot find the git repository: %w; run this inside yours", err)
	}
	c := &Copy{top: realPath(top)}
	if c.Commit, err = repository(top).commit(ctx, ref); err != nil {
		return nil, err
	}
	if err := c.claim(ctx, cache, waiting); err != nil {
		return nil, fmt.Errorf("cannot use the cache: %w; make %s writable, or remove it", err, cache)
	}
	c.Dir, _ = c.Path(dir)
	err = c.extract(ctx, c.top, c.Commit)
	if err == nil {
		err = c.addWorkFile(ctx, dir)
	}
	if err != nil {
		c.Close()
		return nil, fmt.Errorf("cannot copy the files of %s: %w", ref, err)
	}
	return c, nil
}

func (c *Copy) claim(ctx context.Context, cache string, waiting func()) error {
	parent := filepath.Join(cache, "refs")
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return err
	}
	home := filepath.Join(realPath(parent), fileset.Digest(c.top))
	c.root, c.lock = filepath.Join(home, "tree"), flock.New(home+".lock")
	if free, _ := c.lock.TryLock(); !free {
		waiting()
		if _, err := c.lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
			return err
		}
	}
	return cmp.Or(os.RemoveAll(home), os.MkdirAll(c.root, 0o700))
}

// Close removes the copy.
func (c *Copy) Close() {
	_ = os.RemoveAll(filepath.Dir(c.root)) // else the next command does
	c.lock.Close()
}

// Path returns the copy's counterpart of an absolute path. One outside the repository has none, and stays as it is.
func (c *Copy) Path(path string) (counterpart string, inside bool) {
	if rest, ok := within(c.top, realPath(path)); ok {
		return filepath.Join(c.root, rest), true
	}
	return path, false
}

// Shorten spells the paths in a message from the top of the repository.
func (c *Copy) Shorten(message string) string {
	return strings.NewReplacer(c.root+string(filepath.Separator), "", c.root, ".").Replace(message)
}

func within(dir, path string) (rest string, ok bool) {
	rest, err := filepath.Rel(dir, path)
	return rest, err == nil && filepath.IsLocal(rest)
}

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	path = filepath.Clean(path)
	resolved, err := filepath.EvalSymlinks(path)
	if parent := filepath.Dir(path); errors.Is(err, os.ErrNotExist) && parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return cmp.Or(resolved, path)
}
