package try

import (
	"context"
	"maps"
	"slices"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/project"
)

// compressors is the module of --compress, whose code needs our version of it.
const compressors = "github.com/klauspost/compress"

// moduleOf returns the module of a serializer, or "".
func (b Builder) moduleOf(serializer string) string {
	for _, s := range b.Serializers {
		if s.Name == serializer {
			return s.Module
		}
	}
	return ""
}

// modulesOf returns those of the parts' libraries, but for the standard library.
func (b Builder) modulesOf(parts []part) (modules []string) {
	for _, p := range parts {
		module := b.moduleOf(results.SerializerOf(p.variants[0]))
		if module != "" && !versions.IsStandard(module) && !slices.Contains(modules, module) {
			modules = append(modules, module)
		}
	}
	return modules
}

func (b Builder) isLibrary(module string) bool {
	return slices.ContainsFunc(b.Serializers, func(s codec.Serializer) bool { return s.Module == module })
}

// chooseTheirs holds the libraries that the user's modules require directly at the user's versions.
// If their own functions are measured, all that those import is held too.
func (b Builder) chooseTheirs(ctx context.Context, s site, r Request) error {
	ours, err := b.Cache.Ours()
	if err != nil {
		return err
	}
	requirements := s.Project.Required(workspace.OurModule)
	if len(requirements) == 0 {
		return nil
	}
	choice, imported := workspace.Choice{Versions: project.Versions{}}, s.importedByUser()
	for path, required := range requirements {
		choice.Versions[path] = required.Version
		if b.isLibrary(path) && (required.Direct || r.Indirect || imported[path]) {
			choice.Held = append(choice.Held, path)
		}
	}
	if len(r.Plan.Settings.Compress) > 0 {
		delete(choice.Versions, compressors)
	}
	yours := s.source.HasCodec() || s.Origin() != gotype.NoMessage
	for _, p := range s.Packages {
		if !p.DepOnly && p.Module != nil && (yours || r.Indirect) {
			choice.Held = append(choice.Held, p.Module.Path)
		}
	}
	return s.choose(ctx, choice, ours)
}

// choose applies a choice to all that the user's packages import.
func (s site) choose(ctx context.Context, choice workspace.Choice, usual project.Versions) error {
	if err := s.Choose(choice, usual); err != nil {
		return err
	}
	var named []string
	for _, p := range s.Packages {
		if !p.DepOnly {
			named = append(named, p.ImportPath)
		}
	}
	return s.Settle(ctx, named...)
}

// importedByUser returns the modules that the user's own packages import, since "go get" marks a
// requirement as indirect if it comes before the import, and only "go mod tidy" corrects that.
func (s site) importedByUser() map[string]bool {
	modules := map[string]bool{}
	for _, p := range s.Packages {
		if p.Module == nil || p.Module.Path == workspace.OurModule || !s.Project.Has(p.Module.Path) {
			continue
		}
		for _, path := range p.Imports {
			if imported := s.Packages[path]; imported != nil && imported.Module != nil {
				modules[imported.Module.Path] = true
			}
		}
	}
	return modules
}

// displaced returns the rows of libraries that are not the user's, but that the user's versions have changed or may have broken.
func (b Builder) displaced(w *workspace.Workspace, build runner.Build, rows []results.Row) []results.Row {
	if len(w.Project.Pins) == 0 {
		return nil
	}
	held := w.Choice().Held
	return slices.DeleteFunc(slices.Clone(rows), func(row results.Row) bool {
		module := b.moduleOf(row.Serializer)
		_, pinned := w.Project.Pins[module]
		return slices.Contains(held, module) || !pinned && !mayBeOfVersion(build.Blocked[results.Variant(row.Name)])
	})
}

// chooseOurs undoes the pins of another workspace, and with them any replace line of the user's for those modules.
func (b Builder) chooseOurs(pins project.Versions) (workspace.Choice, error) {
	ours, err := b.Cache.Ours()
	maps.DeleteFunc(ours, func(path string, our module.Version) bool {
		theirs, pinned := pins[path]
		return !pinned || theirs.Path == path && semver.Compare(theirs.Version, our.Version) > 0
	})
	return workspace.Choice{Held: slices.Collect(maps.Keys(ours)), Versions: ours}, err
}
