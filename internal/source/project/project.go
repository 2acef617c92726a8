// Package project is the user's modules and packages, as the go command sees them.
package project

import (
	"context"
	"encoding/json"
	"fmt"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// A Project is the modules that the go command uses in one folder.
type Project struct {
	GOMOD, GOWORK, GOFLAGS, GOMODCACHE, GOHOSTOS, GOHOSTARCH string // GOMOD is empty outside a module

	modules []module
	work    *modfile.WorkFile
}

type module struct {
	*modfile.File
	dir string
}

func (m module) path() string { return m.Module.Mod.Path }

// Find returns the project of dir. If dir is empty, the project has no module.
func Find(ctx context.Context, dir string) (*Project, error) {
	env := append(os.Environ(), "GO111MODULE=on")
	if dir == "" {
		env = append(env, "GO111MODULE=off", "GOWORK=off")
	}
	output, err := subprocess.Go(ctx, dir, env, "env", "-json", "GOMOD", "GOWORK", "GOFLAGS", "GOMODCACHE", "GOHOSTOS", "GOHOSTARCH")
	if err != nil {
		return nil, err
	}
	p := &Project{work: &modfile.WorkFile{}}
	if err := json.Unmarshal(output, p); err != nil {
		return nil, fmt.Errorf("reading what go env printed: %w", err)
	}
	if p.GOMOD == os.DevNull {
		p.GOMOD = ""
	}
	if p.GOMOD != "" {
		err = p.Use(filepath.Dir(p.GOMOD))
	}
	if err == nil && p.GOWORK != "" && p.GOWORK != "off" {
		err = p.readWork()
	}
	return p, err
}

func (p *Project) readWork() error {
	text, err := os.ReadFile(p.GOWORK)
	if err != nil {
		return err
	}
	if p.work, err = modfile.ParseWork(p.GOWORK, text, nil); err != nil {
		return err
	}
	for _, use := range p.work.Use {
		if err := p.Use(Absolute(filepath.Dir(p.GOWORK), use.Path)); err != nil {
			return err
		}
	}
	return nil
}

// Use adds the module in dir, unless the project has one of its path.
func (p *Project) Use(dir string) error {
	name := filepath.Join(dir, "go.mod")
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := modfile.Parse(name, text, nil)
	if err != nil {
		return err
	}
	if file.Module == nil {
		return fmt.Errorf("%s has no module line; add one", name)
	}
	if !slices.ContainsFunc(p.modules, func(m module) bool { return m.path() == file.Module.Mod.Path }) {
		p.modules = append(p.modules, module{file, dir})
	}
	return nil
}

// Absolute returns path as seen from dir.
func Absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// GoVersion returns the newest that any module asks for.
func (p *Project) GoVersion() string {
	newest := "go1.0"
	lines := []*modfile.Go{p.work.Go}
	for _, m := range p.modules {
		lines = append(lines, m.Go)
	}
	for _, line := range lines {
		if line != nil && version.Compare("go"+line.Version, newest) > 0 {
			newest = "go" + line.Version
		}
	}
	return strings.TrimPrefix(newest, "go")
}

// WorkFile returns a go.work for the project.
func (p *Project) WorkFile() []byte {
	text := fmt.Appendf(nil, "go %s\n", p.GoVersion())
	settings := p.work.Godebug // in a workspace, those of a go.mod do not count
	if p.work.Syntax == nil {
		settings = p.modules[0].Godebug
	}
	for _, setting := range settings {
		text = fmt.Appendf(text, "godebug %s=%s\n", setting.Key, setting.Value)
	}
	for _, m := range p.modules {
		text = fmt.Appendf(text, "use %s\n", modfile.AutoQuote(m.dir))
	}
	for _, r := range p.work.Replace {
		to := r.New.Path
		if r.New.Version == "" {
			to = Absolute(filepath.Dir(p.GOWORK), to)
		}
		text = fmt.Appendf(text, "replace %s %s => %s %s\n", modfile.AutoQuote(r.Old.Path), r.Old.Version, modfile.AutoQuote(to), r.New.Version)
	}
	return text
}

// localModules returns the folders of the modules that have no fixed version, by their paths.
func (p *Project) localModules() map[string]string {
	dirs := map[string]string{}
	add := func(base string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if r.New.Version == "" {
				dirs[r.Old.Path] = Absolute(base, r.New.Path)
			}
		}
	}
	for _, m := range p.modules {
		add(m.dir, m.Replace)
	}
	add(filepath.Dir(p.GOWORK), p.work.Replace)
	for _, m := range p.modules {
		dirs[m.path()] = m.dir
	}
	return dirs
}

// Requirements returns the files that choose the versions of libraries. It returns nil if
// the named module gets a library from a folder, whose changes only the go command sees.
func (p *Project) Requirements(modulePath string) []string {
	local := p.localModules()
	isLocal := func(r *modfile.Require) bool { return local[r.Mod.Path] != "" }
	if slices.ContainsFunc(p.modules, func(m module) bool { return m.path() == modulePath && slices.ContainsFunc(m.Require, isLocal) }) {
		return nil
	}
	files := []string{string(p.WorkFile())}
	for _, path := range slices.Sorted(maps.Keys(local)) {
		goMod, _ := os.ReadFile(filepath.Join(local[path], "go.mod")) // a replacement that goes unused need not exist
		files = append(files, string(goMod))
	}
	return files
}

// OwnFile returns the path of a file that a traceback names, or "" if it is not in the first module.
func (p *Project) OwnFile(name string) string {
	for _, root := range []string{filepath.ToSlash(p.modules[0].dir), p.modules[0].path()} { // the second under -trimpath
		if within, ok := strings.CutPrefix(name, root+"/"); ok {
			return filepath.Join(p.modules[0].dir, within)
		}
	}
	return ""
}
