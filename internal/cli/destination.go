package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

const standardOutput = "stdout"

// A destination is a place that has been found writable. A regular file is
// left as it is until the one write that replaces it whole.
type destination struct {
	name string      // as the user gave it
	info fs.FileInfo // nil if there is no such file yet

	// Either a stream...
	stream io.Writer
	opened *os.File // the stream, if it is ours to close

	// ...or a regular file.
	path string // absolute, and through every link
	perm fs.FileMode
}

func (a *app) open(name string) (*destination, error) {
	d := &destination{name: name}
	if name == standardOutput || name == "-" {
		d.stream, d.info = a.stdout, statStream(a.stdout)
		return d, nil
	}
	var err error
	d.info, err = os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = d.probeNew()
	case err != nil:
	case d.info.IsDir():
		err = errors.New("it is a folder")
	// Replacing the file behind /dev/stdout would undo the shell's >>.
	case os.SameFile(d.info, statStream(a.stdout)):
		d.stream = a.stdout
	case os.SameFile(d.info, statStream(a.stderr)):
		d.stream = a.stderr
	case d.info.Mode().IsRegular():
		err = d.probeExisting()
	default:
		d.opened, err = os.OpenFile(name, os.O_WRONLY, 0)
		d.stream = d.opened
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w; name a file in a folder that exists and that you may write to", name, cause(err))
	}
	return d, nil
}

// probeNew creates the file and removes it again, which also shows what the umask allows.
func (d *destination) probeNew() error {
	file, err := os.OpenFile(d.name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if d.path, err = resolve(d.name); err != nil {
		return err
	}
	d.perm = info.Mode().Perm()
	return errors.Join(os.Remove(d.path), d.probeFolder())
}

func (d *destination) probeExisting() error {
	file, err := os.OpenFile(d.name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	d.perm = d.info.Mode().Perm()
	d.path, err = resolve(d.name)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return d.probeFolder()
}

// probeFolder makes the temporary file; with nothing written, it replaces nothing.
func (d *destination) probeFolder() error {
	w, err := atomicwriter.New(d.path, d.perm)
	if err != nil {
		return err
	}
	return w.Close()
}

func resolve(name string) (string, error) {
	path, err := filepath.EvalSymlinks(name)
	if err != nil {
		return "", err
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path) // the working folder may be reached by a link too
}

func (d *destination) write(data []byte) error {
	var err error
	if d.stream == nil {
		err = atomicwriter.WriteFile(d.path, data, d.perm)
	} else {
		_, err = d.stream.Write(data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", d.name, cause(err))
	}
	return nil
}

func (d *destination) close() {
	if d.opened != nil {
		d.opened.Close()
	}
}

// collides reports whether writing to both would lose or garble one of them.
func (d *destination) collides(other *destination) bool {
	if null, err := os.Stat(os.DevNull); err == nil && os.SameFile(d.info, null) {
		return false
	}
	return os.SameFile(d.info, other.info) || d.path == other.path && d.stream == other.stream
}

// overwrites reports whether d, which may be nil, is that regular file.
func (d *destination) overwrites(file fs.FileInfo) bool {
	return d != nil && os.SameFile(d.info, file) && file.Mode().IsRegular()
}

func statStream(w any) fs.FileInfo {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

// cause drops the system call and the path, which may be that of a temporary file.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
