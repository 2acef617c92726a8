package try

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/results"
)

// An edition is a version of one module, or a release of Go, with the rows that ask for it. They share a build.
type edition struct {
	module  string // empty for Go
	version string
	rows    []results.Row
}

func (e edition) String() string { return strings.TrimSpace(e.module + " " + e.version) }

// editionsOf returns the rows that ask for no version, and the editions of the others.
// Those are sorted, so that two commands lock their workspaces in the same order.
func (b Builder) editionsOf(rows []results.Row) (usual []results.Row, editions []edition) {
	byName := map[string]edition{}
	for _, row := range rows {
		e := edition{version: results.ParseRow(row.Name).Version}
		if e.version == "" {
			usual = append(usual, row)
			continue
		}
		if !catalog.IsGoRelease(e.version) {
			e.module = b.moduleOf(row.Serializer)
		}
		e.rows = slices.Concat(byName[e.String()].rows, []results.Row{row})
		byName[e.String()] = e
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		editions = append(editions, byName[name])
	}
	return usual, editions
}

// A maker builds a worker for some rows in a workspace, after applying a choice of versions to it.
type maker func(w *workspace.Workspace, choice workspace.Choice, rows []results.Row) (runner.Build, error)

// buildEdition returns an edition's build, made in a branch of base. Whatever goes wrong costs only its rows.
func (b Builder) buildEdition(ctx context.Context, base *workspace.Workspace, e edition, makeWorker maker) (runner.Build, error) {
	w, err := base.Branch(ctx, e.String())
	if err != nil {
		return runner.Build{}, err
	}
	fail := func(format string, cause error) (runner.Build, error) {
		if ctx.Err() != nil || diskFull.MatchString(cause.Error()) {
			return runner.Build{}, cause
		}
		return runner.Unavailable(catalog.Names(e.rows), fmt.Sprintf(format, e, cause)), nil
	}
	choice, err := b.get(ctx, w, e, base.Choice())
	if err != nil {
		return fail("%s cannot be had: %v", err)
	}
	build, err := makeWorker(w, choice, e.rows)
	if err == nil {
		err = e.checkLinked(build.Path, choice)
	}
	if err != nil {
		return fail("the worker does not build with %s: %v", err)
	}
	build.Rows = catalog.Names(e.rows)
	return build, nil
}

// get fetches an edition, and adds it to a choice. What it imports is at the version that "go get" would leave.
func (b Builder) get(ctx context.Context, w *workspace.Workspace, e edition, choice workspace.Choice) (workspace.Choice, error) {
	switch {
	case e.module == "":
		return choice, w.UseGo(ctx, e.version)
	case versions.IsStandard(e.module):
		return choice, fmt.Errorf("it is part of Go; name a release of that, as in %s@go1.27.3", e.rows[0].Serializer)
	case w.Project.Has(e.module):
		return choice, errors.New("the module is built from its folder here, so no other version can take its place")
	}
	release, err := w.Download(ctx, module.Version{Path: e.module, Version: e.version})
	if err != nil {
		return choice, fmt.Errorf("%w; `go list -m -versions %s` lists its versions", err, e.module)
	}
	w.Project.NeedGo(release.Go)
	for path, needed := range release.Requires {
		chosen, listed := choice.Versions[path]
		tooOld := listed && chosen.Path == path && semver.Compare(chosen.Version, needed.Version) < 0
		if tooOld || !listed && !b.isLibrary(path) && path != compressors {
			choice.Versions[path] = needed
		}
	}
	choice.Held, choice.Versions[e.module] = append(choice.Held, e.module), release.Version
	return choice, nil
}

// checkLinked asks the executable itself, since a row's name must never promise a version that did not run.
func (e edition) checkLinked(executable string, choice workspace.Choice) error {
	info, err := buildinfo.ReadFile(executable)
	if err != nil {
		return err
	}
	if e.module == "" && version.Compare(strings.Fields(info.GoVersion)[0], e.version) != 0 {
		return errors.New("the go command used " + info.GoVersion)
	}
	for _, m := range info.Deps {
		if m.Path == e.module && versions.Spell(m) != choice.Versions[e.module].Version {
			return errors.New("the go command linked " + versions.Spell(m))
		}
	}
	return nil
}
