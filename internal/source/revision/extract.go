package revision

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// extract writes a commit of the repository whose working tree is at dir, and then its submodules.
func (c *Copy) extract(ctx context.Context, dir, commit string) error {
	entries, err := repository(dir).entries(ctx, commit)
	if err != nil {
		return err
	}
	to, _ := c.Path(dir)
	if err := os.MkdirAll(to, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(to) // no entry may lead out of the copy
	if err != nil {
		return err
	}
	defer root.Close()

	files := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.mode == submoduleMode })
	err = repository(dir).read(ctx, files, func(e entry, content io.Reader) error { return c.write(root, dir, e, content) })
	for _, e := range entries {
		if err == nil && e.mode == submoduleMode {
			err = c.extractSubmodule(ctx, filepath.Join(dir, e.path), e.id)
		}
	}
	return err
}

// extractSubmodule only notes one that is not checked out, since the type may not need it.
func (c *Copy) extractSubmodule(ctx context.Context, dir, commit string) error {
	name, inside := within(c.top, realPath(dir))
	if _, err := repository(dir).commit(ctx, commit); err != nil || !inside {
		c.Absent = append(c.Absent, filepath.ToSlash(name))
		return ctx.Err()
	}
	return c.extract(ctx, dir, commit)
}

// read hands the content of each file to use.
func (r repository) read(ctx context.Context, files []entry, use func(entry, io.Reader) error) error {
	var ids strings.Builder
	for _, e := range files {
		ids.WriteString(e.id + "\n")
	}
	pipe, output := io.Pipe()
	defer pipe.Close()
	go func() {
		output.CloseWithError(r.run(ctx, strings.NewReader(ids.String()), output, "cat-file", "--batch"))
	}()

	objects := bufio.NewReader(pipe)
	for _, e := range files {
		header, err := objects.ReadString('\n')
		if err != nil {
			return err
		}
		var size int64
		if _, err := fmt.Sscanf(header, e.id+" blob %d", &size); err != nil {
			return fmt.Errorf("git lacks the content of %s; fetch the commit whole", e.path)
		}
		if err := use(e, io.LimitReader(objects, size)); err != nil {
			return err
		}
		if _, err := objects.ReadByte(); err != nil { // a newline ends each object
			return err
		}
	}
	return nil
}

// write makes one file. In the working tree, dir stands where root does in the copy.
func (c *Copy) write(root *os.Root, dir string, e entry, content io.Reader) error {
	name := filepath.FromSlash(e.path)
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	dir = filepath.Join(dir, filepath.Dir(name))
	if base := filepath.Base(name); e.mode == linkMode || base == "go.mod" || base == "go.work" {
		text, err := io.ReadAll(content)
		switch {
		case err != nil:
			return err
		case e.mode == linkMode:
			return root.Symlink(c.relocate(dir, string(text)), name)
		}
		return root.WriteFile(name, c.relocateModules(dir, base, text), 0o600)
	}
	perm := fs.FileMode(0o600)
	if e.mode == executableMode {
		perm = 0o700
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, perm)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return cmp.Or(err, file.Close())
}
