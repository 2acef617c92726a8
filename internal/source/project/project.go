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
	"golang.org/x/mod/module"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// A Project is the modules that the go command uses in one folder.
type Project struct {
	GOMOD, GOWORK, GOFLAGS, GOMODCACHE, GOHOSTOS, GOHOSTARCH string // GOMOD is empty outside a module

	GoVersion string // the newest that any module asks for

	// Pins override the versions that the go command would choose.
	Pins Versions

	modules []moduleFile
	users   int // how many of them are the user's; the rest were added later
	work    *modfile.WorkFile

	localPaths, localDirs []string // of the modules that have no fixed version
}

type moduleFile struct {
	*modfile.File
	dir string
}

func (m moduleFile) path() string { return m.Module.Mod.Path }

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
	p := &Project{Pins: Versions{}, work: &modfile.WorkFile{}}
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
	p.users = len(p.modules)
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
	p.note(filepath.Dir(p.GOWORK), p.work.Go, p.work.Replace)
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
	if !p.Has(file.Module.Mod.Path) {
		p.modules = append(p.modules, moduleFile{file, dir})
		p.localPaths, p.localDirs = append(p.localPaths, file.Module.Mod.Path), append(p.localDirs, dir)
		p.note(dir, file.Go, file.Replace)
	}
	return nil
}

// note takes in the lines of a go.mod or go.work in dir.
func (p *Project) note(dir string, line *modfile.Go, replacements []*modfile.Replace) {
	if line != nil {
		p.NeedGo(line.Version)
	}
	for _, r := range replacements {
		if r.New.Version == "" {
			r.New.Path = Absolute(dir, r.New.Path)
			p.localPaths, p.localDirs = append(p.localPaths, r.Old.Path), append(p.localDirs, r.New.Path)
		}
	}
}

// NeedGo raises the project's go line to a version such as 1.26.0.
func (p *Project) NeedGo(least string) {
	if version.Compare("go"+least, "go"+p.GoVersion) > 0 {
		p.GoVersion = least
	}
}

// Absolute returns path as seen from dir.
func Absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// WorkFile returns a go.work for the project.
func (p *Project) WorkFile() []byte {
	text := fmt.Appendf(nil, "go %s\n", p.GoVersion)
	toolchain, settings := p.work.Toolchain, p.work.Godebug // in a workspace, those of a go.mod do not count
	if p.work.Syntax == nil {
		toolchain, settings = p.modules[0].Toolchain, p.modules[0].Godebug
	}
	if toolchain != nil && version.Compare(toolchain.Name, "go"+p.GoVersion) > 0 {
		text = fmt.Appendf(text, "toolchain %s\n", toolchain.Name)
	}
	for _, setting := range settings {
		text = fmt.Appendf(text, "godebug %s=%s\n", setting.Key, setting.Value)
	}
	for _, m := range p.modules {
		text = fmt.Appendf(text, "use %s\n", modfile.AutoQuote(m.dir))
	}
	replace := func(old, by module.Version) {
		text = fmt.Appendf(text, "replace %s %s => %s %s\n", modfile.AutoQuote(old.Path), old.Version, modfile.AutoQuote(by.Path), by.Version)
	}
	for _, r := range p.work.Replace {
		if _, pinned := p.Pins[r.Old.Path]; !pinned {
			replace(r.Old, r.New)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(p.Pins)) {
		replace(module.Version{Path: path}, p.Pins[path])
	}
	return text
}

// Requirements returns the files that choose the versions of libraries. It returns nil if
// the named module gets a library from a folder, whose changes only the go command sees.
func (p *Project) Requirements(modulePath string) []string {
	isLocal := func(r *modfile.Require) bool { return slices.Contains(p.localPaths, r.Mod.Path) }
	if slices.ContainsFunc(p.modules, func(m moduleFile) bool { return m.path() == modulePath && slices.ContainsFunc(m.Require, isLocal) }) {
		return nil
	}
	files := []string{string(p.WorkFile())}
	for _, dir := range p.localDirs {
		goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod")) // a replacement that goes unused need not exist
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
