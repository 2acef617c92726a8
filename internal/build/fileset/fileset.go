// Package fileset reads, hashes and writes a tree of files as one value.
package fileset

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Set holds files by their slash-separated paths.
type Set map[string][]byte

// Read reads the files at and below the roots, without tests.
func Read(tree fs.FS, roots ...string) (Set, error) {
	files := Set{}
	for _, root := range roots {
		err := fs.WalkDir(tree, root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && entry.Name() == "testdata":
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
				files[name], err = fs.ReadFile(tree, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Hash identifies the names and the contents.
func (s Set) Hash() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		parts = append(parts, name, string(s[name]))
	}
	return Digest(parts...)
}

// Write leaves alone the files that are already so, which others may be reading.
func (s Set) Write(dir string) error {
	for name, data := range s {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Digest returns a short hash of the parts, which can name a folder.
func Digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
