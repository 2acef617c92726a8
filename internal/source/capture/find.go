package capture

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/results"
)

// Find returns the files that a path stands for: a file, "-" for standard input, a folder or a glob.
// A name that exists is never taken for a glob.
func Find(path string) (*Set, error) {
	if path == "-" {
		info, err := os.Stdin.Stat()
		return single("standard input", path, info, err)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil && strings.ContainsAny(path, "*?["):
		return findMatches(path)
	case err == nil && info.IsDir():
		return findInFolder(path)
	}
	return single(path, path, info, err)
}

func single(name, path string, info fs.FileInfo, err error) (*Set, error) {
	if err != nil {
		return nil, fmt.Errorf("%w; name a file, a folder or a glob", unreadable(name, err))
	}
	return &Set{Name: name, Files: []*File{{Name: results.Phrasef("%s", name), Path: path, Info: info}}}, nil
}

func findInFolder(folder string) (*Set, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, unreadable(folder, err)
	}
	var paths []string
	for _, entry := range entries {
		if !isHidden(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return gather(folder, paths, filepath.Join(folder, "*", "*"))
}

func findMatches(glob string) (*Set, error) {
	paths, err := filepath.Glob(glob)
	if err != nil {
		return nil, fmt.Errorf("%s is neither a file nor a valid glob; close every [ with a ]", glob)
	}
	if !strings.HasPrefix(filepath.Base(glob), ".") { // as in a shell
		paths = slices.DeleteFunc(paths, func(path string) bool { return isHidden(filepath.Base(path)) })
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s; note that each * stays within one folder", glob)
	}
	return gather(glob, paths, filepath.Join(glob, "*"))
}

// isHidden reports whether a file manager would hide the name. Such files are rarely the user's.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// gather keeps the regular files among the paths. The glob deeper is the remedy for any folders.
func gather(name string, paths []string, deeper string) (*Set, error) {
	set, folders := &Set{Name: name}, 0
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, unreadable(path, err)
		case info.IsDir():
			folders++
		case info.Mode().IsRegular():
			// A capture is often named for the customer or the id that it holds.
			shared := fmt.Sprintf("file %d of %s", len(set.Files)+1, name)
			set.Files = append(set.Files, &File{Name: results.Private(path, shared), Path: path, Info: info})
		}
	}
	switch {
	case len(set.Files) == 0 && folders > 0:
		return nil, fmt.Errorf("%s has only folders, which are not entered; name one of them, or the glob '%s'", name, deeper)
	case len(set.Files) == 0:
		return nil, fmt.Errorf("%s has no files, other than any hidden ones; put one message in each file", name)
	case folders > 0:
		set.Warnings = []string{fmt.Sprintf("left out %s in %s; the glob '%s' reaches into folders", english.Plural(folders, "folder", ""), name, deeper)}
	}
	return set, nil
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}
