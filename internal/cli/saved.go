package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/moby/sys/atomicwriter"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

func lastRunPath() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "serbench", "last.json"), err
}

func keepLastRun(f *results.File) error {
	path, err := lastRunPath()
	if err != nil {
		return err
	}
	data, err := document.JSON(f)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicwriter.WriteFile(path, data, 0o600)
}

// saved is a results file, and where it was read from.
type saved struct {
	*results.File
	name string
	info fs.FileInfo
}

// readResults reads the file that args names, or else the last run.
func readResults(args []string) (saved, error) {
	if len(args) > 0 {
		return readFile(args[0])
	}
	path, err := lastRunPath()
	if err != nil {
		return saved{}, fmt.Errorf("there is no last run, since %w; name a results file", err)
	}
	s, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, errors.New("there is no last run; do `serbench run` first, or name a results file")
	}
	return s, err
}

func readFile(name string) (saved, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return saved{}, fmt.Errorf("cannot read %s: %w; name a file that --save wrote", name, cause(err))
		}
		defer file.Close()
	}
	data, err := io.ReadAll(file)
	if err != nil {
		return saved{}, fmt.Errorf("cannot read %s: %w; name a file that --save wrote", name, cause(err))
	}
	f, err := parseResults(data)
	if err != nil {
		return saved{}, fmt.Errorf("%s: %w", name, err)
	}
	return saved{f, name, statStream(file)}, nil
}

// parseResults takes a results file as people store it: gzipped or not, and in any encoding that a byte order mark names.
func parseResults(data []byte) (*results.File, error) {
	data, err := results.Inflate(data)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	return results.Parse(data)
}

// readFiles reads several results files, of which one may be standard input.
func readFiles(names []string) ([]saved, error) {
	if i := slices.Index(names, "-"); i >= 0 && slices.Contains(names[i+1:], "-") {
		return nil, errors.New(`only one file can be "-", standard input; name the others`)
	}
	files := make([]saved, len(names))
	for i, name := range names {
		var err error
		if files[i], err = readFile(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// spare refuses a destination that is one of the files read.
func spare(d *destination, files ...saved) error {
	for _, s := range files {
		if d.overwrites(s.info) {
			return fmt.Errorf("the output would overwrite %s, which it is made from; name another file", s.name)
		}
	}
	return nil
}
