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

func readManifest(dir string) (map[string]string, error) {
	manifest := map[string]string{}
	data, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		return manifest, nil
	} else if err != nil {
		return nil, err
	}
	if json.Unmarshal(data, &manifest) != nil || manifest == nil {
		return nil, fmt.Errorf("%s, which lists what was emitted there, is damaged", manifestFile)
	}
	return manifest, nil
}

// replaceable returns the files at and below the entries of dir, if an earlier emit wrote them all.
func replaceable(dir string, entries []string) ([]string, error) {
	manifest, err := readManifest(dir)
	if err != nil {
		return nil, err
	}
	present := slices.DeleteFunc(slices.Clone(entries), func(entry string) bool {
		_, err := os.Lstat(filepath.Join(dir, entry))
		return errors.Is(err, fs.ErrNotExist)
	})
	files, err := fileset.Read(os.DirFS(dir), present...)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if manifest[name] != fileset.Digest(string(files[name])) {
			return nil, fmt.Errorf("%s is in the way, and is yours or has been edited", name)
		}
	}
	return names, nil
}

func replace(dir string, files fileset.Set, entries []string) error {
	old, err := replaceable(dir, entries)
	if err != nil {
		return err
	}
	manifest, err := readManifest(dir)
	for _, name := range old {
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
