// Package workspace keeps the folders, in the user's cache, in which their code and ours build together.
//
// A workspace is a go.work that uses the user's modules, a copy of this
// project's sources and some modules of its own. One command has it at a time.
// It is kept for the next command only as a successful build left it, and without the user's values.
package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/source/project"
)

// OurModule is this project's module path.
const OurModule = "github.com/serbench/serbench"

// runFolder holds what lasts for one command: the values, the overlay and temporary files.
const runFolder = "run"

// A Cache holds workspaces.
type Cache struct {
	Dir     string // empty for serbench's folder in the user's cache
	Sources fs.FS  // this project's module
}

// Folder returns the one that holds the cache.
func (c Cache) Folder() (string, error) {
	if c.Dir != "" {
		return c.Dir, nil
	}
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "serbench"), err
}

// A Workspace is locked until it is closed.
type Workspace struct {
	*lease
	Project  *project.Project // the user's, with the workspace's modules added
	Env      []string         // under which the go command uses the workspace
	Warnings []string

	userDir string
	exposed fileset.Set // the overlay of every build
	choice  Choice

	// open opens another workspace for the project as it was found.
	open     func(ctx context.Context, name string) (*Workspace, error)
	branches []*Workspace
}

// Open returns the project's workspace for key. It calls waiting for as long as another
// command has it. Paths in the tools' messages will be spelled from userDir.
func (c Cache) Open(ctx context.Context, p *project.Project, key, userDir string, waiting func()) (*Workspace, error) {
	flags, slowing, err := workspaceFlags(p.GOFLAGS)
	if err != nil {
		return nil, err
	}
	sources, err := fileset.Read(c.Sources, "go.mod", "go.sum", "codec", "internal", "serializer", "workload")
	if err != nil {
		return nil, err
	}
	cache, err := c.Folder()
	if err != nil {
		return nil, fmt.Errorf("try builds in your cache folder, but %w; set one", err)
	}
	l, err := acquire(ctx, cache, fileset.Digest(cmp.Or(p.GOMOD, p.GOWORK), key), sources, waiting)
	if err != nil {
		return nil, fmt.Errorf("cannot use the cache: %w; make %s writable, or remove it", err, cache)
	}
	w := &Workspace{lease: l, Project: p.Clone(), userDir: userDir}
	w.open = func(ctx context.Context, name string) (*Workspace, error) {
		return c.Open(ctx, p, key+"\n"+name, userDir, waiting)
	}
	if len(slowing) > 0 {
		w.Warnings = []string{"GOFLAGS has " + strings.Join(slowing, " ") + ", which changes the times; take it out to measure what you would ship"}
	}
	temporary := w.Path(runFolder + "/tmp") // a go command that is killed leaves its files behind
	w.Env = slices.Concat(os.Environ(), []string{
		"GO111MODULE=on", "GOWORK=" + w.Path("go.work"), "GOTMPDIR=" + temporary, "GOOS=" + p.GOHOSTOS, "GOARCH=" + p.GOHOSTARCH,
		"GOFLAGS=" + strings.Join(append(flags, "-buildvcs=false", quoteFlag("-overlay="+w.Path(overlayFile))), " "),
	})
	// Within this project's own checkout, the project has our module already and the copy goes unused.
	if err := errors.Join(os.RemoveAll(w.RunDir()), os.MkdirAll(temporary, 0o700), w.Expose(nil, nil), w.use(l.sources)); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Seal keeps the workspace as it now is for later commands.
func (w *Workspace) Seal() error { return seal(w.dir) }

// Branch returns another workspace for the same project, in which other versions can be
// chosen. It gets a copy of the values that have been saved so far, and is closed with w.
func (w *Workspace) Branch(ctx context.Context, name string) (*Workspace, error) {
	branch, err := w.open(ctx, name)
	if err != nil {
		return nil, err
	}
	w.branches = append(w.branches, branch)
	entries, err := os.ReadDir(w.RunDir())
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && entry.Name() != filepath.Base(overlayFile) {
			names = append(names, entry.Name())
		}
	}
	values, err := fileset.Read(os.DirFS(w.RunDir()), names...)
	return branch, cmp.Or(err, values.Write(branch.RunDir()))
}

// Close takes the user's values out of the cache, and frees the workspace.
func (w *Workspace) Close() {
	for _, branch := range w.branches {
		branch.Close()
	}
	_ = os.RemoveAll(w.RunDir()) // else the next command does
	w.release()
}

// Path returns that of a slash-separated name within the workspace.
func (w *Workspace) Path(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

// RunDir is the only folder that may hold the user's values.
func (w *Workspace) RunDir() string { return w.Path(runFolder) }

// AddModule writes a module into a folder of the workspace.
func (w *Workspace) AddModule(folder, modulePath string, files fileset.Set) error {
	goMod := fileset.Set{"go.mod": fmt.Appendf(nil, "module %q\n\ngo %s\n", modulePath, w.Project.GoVersion)}
	return cmp.Or(goMod.Write(w.Path(folder)), files.Write(w.Path(folder)), w.use(w.Path(folder)))
}

func (w *Workspace) use(dir string) error {
	if err := w.Project.Use(dir); err != nil {
		return err
	}
	return w.writeWork()
}

func (w *Workspace) writeWork() error {
	return fileset.Set{"go.work": w.Project.WorkFile()}.Write(w.dir)
}

// ToolsKey changes with this project's sources and with the versions of its tools. It is empty if that cannot be told.
func (w *Workspace) ToolsKey() string {
	if requirements := w.Project.Requirements(OurModule); requirements != nil {
		return fileset.Digest(append(requirements, w.sources)...)
	}
	return ""
}

// List is [project.List] in the workspace.
func (w *Workspace) List(ctx context.Context, args ...string) (project.Packages, error) {
	packages, err := project.List(ctx, w.dir, w.Env, args...)
	for _, p := range packages {
		if p.Error != nil {
			p.Error.Pos, p.Error.Err = w.Shorten(p.Error.Pos), w.Shorten(p.Error.Err)
		}
	}
	return packages, err
}

// Link returns the executable of a main package. It passes no flag that
// changes how packages compile, so the user's own build cache serves.
func (w *Workspace) Link(ctx context.Context, importPath string, flags ...string) (string, error) {
	return w.link(ctx, w.Path("bin/"+filepath.Base(importPath)), importPath, "", flags...)
}

// Relink is [Workspace.Link] with the functions in another order for each layout. The executable lasts until w is closed.
func (w *Workspace) Relink(ctx context.Context, importPath string, layout int) (string, error) {
	executable := w.Path(fmt.Sprintf("%s/layouts/%s%d", runFolder, filepath.Base(importPath), layout))
	return w.link(ctx, executable, importPath, fmt.Sprintf(" -randlayout=%d", layout))
}

func (w *Workspace) link(ctx context.Context, executable, importPath, linkerFlags string, flags ...string) (string, error) {
	if w.Project.GOHOSTOS == "windows" {
		executable += ".exe"
	}
	args := slices.Concat([]string{"build", "-ldflags=-s -w" + linkerFlags, "-o", executable}, flags, []string{importPath})
	if _, err := subprocess.Go(ctx, w.dir, w.Env, args...); err != nil {
		return "", errors.New(w.Shorten(err.Error()))
	}
	return executable, nil
}

// Shorten spells the paths in a tool's message from the user's folder, our sources or the workspace.
func (w *Workspace) Shorten(message string) string {
	relative, _ := filepath.Rel(w.dir, w.userDir) // empty on another drive
	sources, _ := filepath.Rel(w.dir, w.sources)
	for _, dir := range []string{sources, w.sources, relative, w.dir, w.userDir} {
		if dir != "" {
			message = strings.ReplaceAll(message, dir+string(filepath.Separator), "")
		}
	}
	return message
}
