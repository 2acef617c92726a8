package try

import (
	"context"
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// goEnv is part of what "go env" prints.
type goEnv struct {
	GOMOD, GOWORK, GOFLAGS, GOMODCACHE, GOHOSTOS, GOHOSTARCH string
}

// A project is the user's modules, as the go command sees them from one folder.
type project struct {
	goEnv
	modules []module // none outside a module
	work    *modfile.WorkFile
}

type module struct {
	*modfile.File
	dir string
}

func (m module) path() string { return m.Module.Mod.Path }

func findProject(ctx context.Context, dir string) (*project, error) {
	p := &project{work: &modfile.WorkFile{}}
	output, err := runGo(ctx, dir, append(os.Environ(), "GO111MODULE=on"),
		"env", "-json", "GOMOD", "GOWORK", "GOFLAGS", "GOMODCACHE", "GOHOSTOS", "GOHOSTARCH")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(output, &p.goEnv); err != nil {
		return nil, fmt.Errorf("reading what go env printed: %w", err)
	}
	if p.GOMOD != "" && p.GOMOD != os.DevNull {
		err = p.use(filepath.Dir(p.GOMOD))
	}
	if err == nil && p.GOWORK != "" && p.GOWORK != "off" {
		err = p.readWork()
	}
	return p, err
}

func (p *project) readWork() error {
	text, err := os.ReadFile(p.GOWORK)
	if err != nil {
		return err
	}
	if p.work, err = modfile.ParseWork(p.GOWORK, text, nil); err != nil {
		return err
	}
	for _, use := range p.work.Use {
		if err := p.use(absolute(filepath.Dir(p.GOWORK), use.Path)); err != nil {
			return err
		}
	}
	return nil
}

// use adds the module in dir, unless the project has one of its path.
func (p *project) use(dir string) error {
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

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// goVersion returns the newest that any module asks for.
func (p *project) goVersion() string {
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

// workFile returns a go.work for the project and some further modules.
func (p *project) workFile(further ...string) []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "go %s\n", p.goVersion())
	settings := p.work.Godebug // in a workspace, those of a go.mod do not count
	if p.work.Syntax == nil {
		settings = p.modules[0].Godebug
	}
	for _, setting := range settings {
		fmt.Fprintf(&text, "godebug %s=%s\n", setting.Key, setting.Value)
	}
	for _, m := range p.modules {
		further = append(further, m.dir)
	}
	for _, dir := range further {
		fmt.Fprintf(&text, "use %s\n", modfile.AutoQuote(dir))
	}
	for _, r := range p.work.Replace {
		to := r.New.Path
		if r.New.Version == "" {
			to = absolute(filepath.Dir(p.GOWORK), to)
		}
		fmt.Fprintf(&text, "replace %s %s => %s %s\n", modfile.AutoQuote(r.Old.Path), r.Old.Version, modfile.AutoQuote(to), r.New.Version)
	}
	return []byte(text.String())
}

// localModules returns the folders of the modules that have no fixed version, by their paths.
func (p *project) localModules() map[string]string {
	dirs := map[string]string{}
	add := func(base string, replacements []*modfile.Replace) {
		for _, r := range replacements {
			if r.New.Version == "" {
				dirs[r.Old.Path] = absolute(base, r.New.Path)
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
