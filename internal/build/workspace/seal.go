package workspace

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// sealFile holds the checksum of a folder as it was when all in it was known to be good.
// The go command trusts a file by its first bytes, and so would run half a worker.
const sealFile = ".seal"

func seal(dir string) error {
	sum, err := checksum(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, sealFile), []byte(sum), 0o600)
}

// emptyUnlessSealed leaves only the lock of a folder in which anything has changed, gone or appeared since it was sealed.
func emptyUnlessSealed(dir string) error {
	sealed, _ := os.ReadFile(filepath.Join(dir, sealFile)) // no checksum is empty
	if sum, err := checksum(dir); err == nil && sum == string(sealed) {
		return nil
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() != lockFile {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func checksum(dir string) (string, error) {
	tree, hash := os.DirFS(dir), sha256.New()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == runFolder && entry.IsDir():
			return fs.SkipDir
		case err != nil || name == lockFile || name == sealFile:
			return err
		}
		var data []byte
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() {
			data, err = fs.ReadFile(tree, name)
		}
		if err == nil {
			fmt.Fprintf(hash, "%q %v %x\n", name, info.Mode(), sha256.Sum256(data))
		}
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// removeUnless clears the way for a file or a folder. If it cannot, making that one gives the error.
func removeUnless(kind fs.FileMode, path string) {
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() != kind {
		_ = os.RemoveAll(path)
	}
}
