package emit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/fileset"
)

// manifestFile lists what was emitted, with hashes. Only such files, unchanged, are ever replaced.
const manifestFile = ".serbench-emitted.json"

// replaceable returns the manifest, and the files at and below the entries of dir if an earlier emit wrote them all.
func replaceable(dir string, entries []string) (manifest map[string]string, old fileset.Set, err error) {
	data, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte("{}")
	} else if err != nil {
		return nil, nil, err
	}
	if json.Unmarshal(data, &manifest) != nil || manifest == nil {
		return nil, nil, fmt.Errorf("%s, which lists what was emitted there, is damaged", manifestFile)
	}
	present := slices.DeleteFunc(slices.Clone(entries), func(entry string) bool {
		_, err := os.Lstat(filepath.Join(dir, entry))
		return errors.Is(err, fs.ErrNotExist)
	})
	old, err = fileset.Read(os.DirFS(dir), present...)
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if manifest[name] != fileset.Digest(string(old[name])) {
			return nil, nil, fmt.Errorf("%s is in the way, and is yours or has been edited", name)
		}
	}
	return manifest, old, err
}

func replace(dir string, files fileset.Set, entries []string) error {
	manifest, old, err := replaceable(dir, entries)
	for name := range old {
		delete(manifest, name)
		err = errors.Join(err, os.Remove(filepath.Join(dir, filepath.FromSlash(name))))
	}
	if err != nil {
		return err
	}
	for name, text := range files {
		manifest[name] = fileset.Digest(string(text))
	}
	if files[manifestFile], err = json.MarshalIndent(manifest, "", "\t"); err != nil {
		return err
	}
	return files.Write(dir)
}
