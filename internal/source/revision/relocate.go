package revision

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/source/project"
)

// relocate returns what a path that was written in dir must be in the copy. One that leads
// into the repository leads into the copy, and any other still leads where it did.
func (c *Copy) relocate(dir, path string) string {
	target := project.Absolute(dir, path)
	// The working tree's links have no say in where the commit's own paths lead.
	if rest, inside := within(c.top, target); inside {
		return filepath.Join(c.root, rest)
	}
	counterpart, _ := c.Path(target)
	return counterpart
}

// relocateModules returns a go.mod or go.work of dir with its folders relocated.
// One that does not parse is left to the go command, which may never read it.
func (c *Copy) relocateModules(dir, name string, text []byte) []byte {
	if name == "go.mod" {
		file, err := modfile.Parse(name, text, nil)
		if err != nil {
			return text
		}
		c.relocateReplacements(dir, file.Replace)
		return modfile.Format(file.Syntax)
	}
	file, err := modfile.ParseWork(name, text, nil)
	if err != nil {
		return text
	}
	c.relocateWork(dir, file)
	return modfile.Format(file.Syntax)
}

func (c *Copy) relocateWork(dir string, file *modfile.WorkFile) {
	c.relocateReplacements(dir, file.Replace)
	for _, use := range file.Use {
		use.Path = c.relocateLine(dir, use.Path, use.Syntax)
	}
}

func (c *Copy) relocateReplacements(dir string, replacements []*modfile.Replace) {
	for _, r := range replacements {
		if r.New.Version == "" {
			c.relocateLine(dir, r.New.Path, r.Syntax)
		}
	}
}

// relocateLine changes the folder that a line ends with.
func (c *Copy) relocateLine(dir, path string, line *modfile.Line) string {
	path = c.relocate(dir, path)
	line.Token[len(line.Token)-1] = modfile.AutoQuote(path)
	return path
}

// addWorkFile gives the copy a go.work that is in use in dir, but that git does not keep. It goes
// above the copy, so that one of the commit's own comes first, and without the modules that are new.
func (c *Copy) addWorkFile(ctx context.Context, dir string) error {
	p, err := project.Find(ctx, dir)
	if err != nil || p.GOWORK == "" || p.GOWORK == "off" {
		return nil //nolint:nilerr // building the working tree will tell of it
	}
	if tracked, _ := repository(c.top).text(ctx, "--literal-pathspecs", "ls-files", "--", realPath(p.GOWORK)); tracked != "" {
		return nil
	}
	text, err := os.ReadFile(p.GOWORK)
	if err != nil {
		return err
	}
	file, err := modfile.ParseWork(p.GOWORK, text, nil)
	if err != nil {
		return err
	}
	c.relocateWork(realPath(filepath.Dir(p.GOWORK)), file)
	for _, use := range slices.Clone(file.Use) {
		if _, err := os.Stat(filepath.Join(use.Path, "go.mod")); err != nil {
			_ = file.DropUse(use.Path) // it never fails
		}
	}
	file.Cleanup()
	return os.WriteFile(filepath.Join(filepath.Dir(c.root), "go.work"), modfile.Format(file.Syntax), 0o600)
}
