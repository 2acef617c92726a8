package emit

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
)

// manifestFile lists what was emitted, with hashes. Only such files, unchanged, are ever replaced or removed.
const manifestFile = ".serbench-emitted.json"

// A folder is one that is emitted to. It need not exist.
type folder struct {
	dir      string
	manifest map[string]string
}

func openFolder(dir string) (folder, error) {
	f := folder{dir, map[string]string{}}
	data, err := f.read(manifestFile)
	if err != nil {
		return f, err
	}
	escapes := func(name string) bool { return !filepath.IsLocal(filepath.FromSlash(name)) }
	if data != nil && (json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &f.manifest) != nil || f.manifest == nil || slices.ContainsFunc(slices.Collect(maps.Keys(f.manifest)), escapes)) {
		return f, fmt.Errorf("%s, which lists what was emitted there, is damaged; restore it from version control", f.path(manifestFile))
	}
	return f, nil
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// read returns nil for a file that is missing. It undoes the line ends that git gives a checkout on Windows.
func (f folder) read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w; name a folder that you may write to", err)
	}
	return []byte(strings.ReplaceAll(string(data), "\r\n", "\n")), nil
}

// A Change is what it takes to bring some folders up to date. Its paths are absolute.
type Change struct {
	Notes, Warnings []string

	writes  []write // in a safe order: what records history first, and a manifest after its files
	removes []string
	edited  []string // files that are in the way
}

type write struct {
	path string
	data []byte
}

// Paths returns the files that differ from what emit would write.
func (c *Change) Paths() []string {
	paths := slices.Concat(c.edited, c.removes)
	for _, w := range c.writes {
		paths = append(paths, w.path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// add plans a folder's files. The user may edit its records, which were read before they were written anew.
func (c *Change) add(f folder, records, generated fileset.Set) error {
	manifest := map[string]string{}
	for name, text := range generated {
		manifest[name] = fileset.Digest(string(text))
	}
	listing, err := json.MarshalIndent(manifest, "", "\t")
	if err != nil {
		return err
	}
	for _, files := range []fileset.Set{records, generated, {manifestFile: append(listing, '\n')}} {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			old, err := f.read(name)
			switch {
			case err != nil:
				return err
			case (old == nil) == (files[name] == nil) && bytes.Equal(old, files[name]):
			case files[name] == nil:
				c.removes = append(c.removes, f.path(name))
			case old != nil && manifest[name] != "" && f.manifest[name] != fileset.Digest(string(old)):
				c.edited = append(c.edited, f.path(name))
			default:
				c.writes = append(c.writes, write{f.path(name), files[name]})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.manifest)) {
		old, err := f.read(name)
		switch {
		case err != nil:
			return err
		case old == nil || manifest[name] != "":
		case f.manifest[name] == fileset.Digest(string(old)):
			c.removes = append(c.removes, f.path(name))
		default:
			c.Warnings = append(c.Warnings, f.path(name)+" is no longer needed, but you have edited it, so it is left for you to remove")
		}
	}
	return nil
}

func inTheWay(paths ...string) error {
	return fmt.Errorf("emit replaces no file that is yours or has been edited; move any text of yours out of %s and delete what is left, or name another folder",
		strings.Join(paths, ", "))
}

// stagedSuffix makes a name that the go command ignores.
const stagedSuffix = ".serbench-new"

// Commit writes every file beside its place, and renames them only once all are there.
// So a full disk or an interruption leaves the earlier output as it was.
func (c *Change) Commit(ctx context.Context) error {
	if len(c.edited) > 0 {
		return inTheWay(c.edited...)
	}
	if err := c.stage(ctx); err != nil {
		for _, w := range c.writes {
			removeWithFolders(w.path + stagedSuffix)
		}
		return fmt.Errorf("%w; nothing was changed", err)
	}
	for _, path := range c.removes {
		removeWithFolders(path)
	}
	for _, w := range c.writes {
		if err := os.Rename(w.path+stagedSuffix, w.path); err != nil {
			return fmt.Errorf("%w; emit again to finish", err)
		}
	}
	return nil
}

func (c *Change) stage(ctx context.Context) error {
	for _, w := range c.writes {
		if err := os.MkdirAll(filepath.Dir(w.path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(w.path+stagedSuffix, w.data, 0o666); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// removeWithFolders removes a file, and each folder above it that is then empty.
func removeWithFolders(path string) {
	_ = os.Remove(path) // if it stays, the build or --check shows it
	for dir := filepath.Dir(path); ; dir = filepath.Dir(dir) {
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || os.Remove(dir) != nil {
			return
		}
	}
}
