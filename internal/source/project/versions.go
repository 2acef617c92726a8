package project

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// Versions says, by module path, where each module's code comes from: a version of it or of a fork, or a folder.
type Versions map[string]module.Version

// A Requirement is what the user's files say of one module.
type Requirement struct {
	module.Version      // after any replace line; a folder has only a path
	Direct         bool // they require it directly, run a tool of it, or replace it
}

// Required returns what the user's modules require, but for what the named module does.
func (p *Project) Required(except string) map[string]Requirement {
	users := slices.DeleteFunc(slices.Clone(p.modules[:p.users]), func(m moduleFile) bool { return m.path() == except })
	required := map[string]Requirement{}
	for _, m := range users {
		for _, line := range m.Require {
			r := required[line.Mod.Path]
			if r.Path == "" || semver.Compare(line.Mod.Version, r.Version.Version) > 0 {
				r.Version = line.Mod
			}
			provides := func(tool *modfile.Tool) bool { return strings.HasPrefix(tool.Path+"/", line.Mod.Path+"/") }
			r.Direct = r.Direct || !line.Indirect || slices.ContainsFunc(m.Tool, provides)
			required[line.Mod.Path] = r
		}
	}
	maps.DeleteFunc(required, func(path string, _ Requirement) bool { return p.Has(path) })
	for path, r := range required {
		if replacement, ok := p.replacement(r.Version); ok {
			required[path] = Requirement{replacement, true}
		}
	}
	return required
}

// replacement follows the go command: a go.work wins over a go.mod, and a line with a version over one without.
func (p *Project) replacement(required module.Version) (module.Version, bool) {
	var inModules []*modfile.Replace
	for _, m := range p.modules {
		inModules = append(inModules, m.Replace...)
	}
	for _, lines := range [][]*modfile.Replace{p.work.Replace, inModules} {
		for _, old := range []module.Version{required, {Path: required.Path}} {
			if i := slices.IndexFunc(lines, func(r *modfile.Replace) bool { return r.Old == old }); i >= 0 {
				return lines[i].New, true
			}
		}
	}
	return module.Version{}, false
}

// Has reports whether a module is one of the project's own, which have no version.
func (p *Project) Has(modulePath string) bool {
	return slices.ContainsFunc(p.modules, func(m moduleFile) bool { return m.path() == modulePath })
}

// Clone returns a project that can change without changing p.
func (p *Project) Clone() *Project {
	c := *p
	c.modules, c.localPaths, c.localDirs = slices.Clone(p.modules), slices.Clone(p.localPaths), slices.Clone(p.localDirs)
	c.Pins = maps.Clone(p.Pins)
	return &c
}
