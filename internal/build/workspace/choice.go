package workspace

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/source/project"
)

// A Choice holds some modules, and what their packages import, at other versions than the go
// command would take. That is the newest that anything requires, and so never older than ours.
type Choice struct {
	Held     []string         // module paths
	Versions project.Versions // of those, and of any that they may import
}

// Ours returns the versions that this project requires.
func (c Cache) Ours() (project.Versions, error) {
	goMod, err := fs.ReadFile(c.Sources, "go.mod")
	if err != nil {
		return nil, err
	}
	required, _, err := requirements(goMod)
	return required, err
}

func requirements(goMod []byte) (required project.Versions, goVersion string, err error) {
	file, err := modfile.ParseLax("go.mod", goMod, nil)
	if err != nil {
		return nil, "", err
	}
	required = project.Versions{}
	for _, r := range file.Require {
		required[r.Mod.Path] = r.Mod
	}
	return required, cmp.Or(file.Go, &modfile.Go{}).Version, nil
}

// Choice returns a copy of the workspace's.
func (w *Workspace) Choice() Choice {
	c := Choice{slices.Clone(w.choice.Held), project.Versions{}}
	maps.Copy(c.Versions, w.choice.Versions)
	return c
}

// Choose pins the held modules, unless they are at the usual versions. [Workspace.Settle] pins what they import.
func (w *Workspace) Choose(c Choice, usual project.Versions) error {
	w.choice, w.Project.Pins = c, project.Versions{}
	for _, path := range c.Held {
		if chosen, ok := c.Versions[path]; ok && chosen != usual[path] {
			w.Project.Pins[path] = chosen
		}
	}
	return w.writeWork()
}

// Settle pins the modules that some packages reach through a held one. Going by packages, and not by
// go.mod files, leaves alone what only a library's tests or its generator need, which other rows may need newer.
func (w *Workspace) Settle(ctx context.Context, importPaths ...string) error {
	if len(w.choice.Held) == 0 || len(importPaths) == 0 {
		return nil
	}
	for { // a module that was pinned may import others than it did
		packages, err := w.List(ctx, importPaths...)
		if err != nil {
			return err
		}
		before := len(w.Project.Pins)
		for _, p := range packages {
			if p.Module == nil || !slices.Contains(w.choice.Held, p.Module.Path) {
				continue
			}
			for _, path := range append(slices.Clip(p.Deps), p.ImportPath) {
				if imported := packages[path]; imported != nil && imported.Module != nil {
					w.pinIfOff(imported.Module)
				}
			}
		}
		if len(w.Project.Pins) == before {
			return nil
		}
		if err := w.writeWork(); err != nil {
			return err
		}
	}
}

func (w *Workspace) pinIfOff(m *debug.Module) {
	actual := cmp.Or(m.Replace, m)
	if chosen, ok := w.choice.Versions[m.Path]; ok && !w.Project.Has(m.Path) && chosen != (module.Version{Path: actual.Path, Version: actual.Version}) {
		w.Project.Pins[m.Path] = chosen
	}
}

// Versions returns those in use of some modules, by path.
func (w *Workspace) Versions(ctx context.Context, paths ...string) (map[string]string, error) {
	inUse := map[string]string{}
	if len(paths) == 0 {
		return inUse, nil
	}
	output, err := subprocess.Go(ctx, w.dir, w.Env, append([]string{"list", "-m", "-e", "-json=Path,Version,Replace"}, paths...)...)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var m debug.Module
		if err := decoder.Decode(&m); err != nil {
			return nil, fmt.Errorf("reading what go list printed: %w", err)
		}
		inUse[m.Path] = versions.Spell(&m)
	}
	return inUse, nil
}

// A Release is a version of a module that is in the module cache.
type Release struct {
	module.Version
	Requires project.Versions
	Go       string // its go line
}

// Download gets a version of a module, or the "latest", whatever the user's replace lines say.
func (w *Workspace) Download(ctx context.Context, wanted module.Version) (Release, error) {
	env := append(slices.Clip(w.Env), "GOWORK=off")
	var stderr bytes.Buffer
	cmd := subprocess.Command(ctx, w.dir, env, "go", "mod", "download", "-json", "--", wanted.String())
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	var found struct{ Version, GoMod, Error string }
	if jsonErr := json.Unmarshal(output, &found); jsonErr != nil || err != nil {
		return Release{}, brieflyFetching(cmp.Or(found.Error, stderr.String(), cmp.Or(err, jsonErr).Error()))
	}
	goMod, err := os.ReadFile(found.GoMod)
	if err != nil {
		return Release{}, err
	}
	release := Release{Version: module.Version{Path: wanted.Path, Version: found.Version}}
	release.Requires, release.Go, err = requirements(goMod)
	return release, err
}

// UseGo has a release of Go, such as go1.27.3, run every later command. The go command downloads it.
func (w *Workspace) UseGo(ctx context.Context, release string) error {
	if least := "go" + w.Project.GoVersion; version.Compare(release, least) < 0 {
		return fmt.Errorf("the modules to be built need %s or newer", least)
	}
	w.Env = append(w.Env, "GOTOOLCHAIN="+release)
	if _, err := subprocess.Go(ctx, w.dir, w.Env, "version"); err != nil {
		return brieflyFetching(err.Error())
	}
	return nil
}

// fetchNoise matches a proxy's address, which may hold a token, and the module and version that start a complaint.
var fetchNoise = regexp.MustCompile(`(reading |Get )?"?https?://\S+ ?|^(go: )?\S+@\S+: `)

// brieflyFetching makes the go command's complaint about a download fit for a results file.
func brieflyFetching(complaint string) error {
	return errors.New(strings.TrimSuffix(subprocess.Brief(fetchNoise.ReplaceAllString(complaint, "")), "."))
}
