package emit

import (
	"go/version"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/source/project"
)

// leastGo is the oldest release that compiles an emitted package's test.
const leastGo = "1.22"

// goVersion returns the language version under which the user will compile the code.
func (p *Package) goVersion() string {
	if line := p.goMod.Go; line != nil && version.Compare("go"+line.Version, "go"+leastGo) >= 0 {
		return line.Version
	}
	return leastGo
}

// NoteImports finds what the user's go.mod lacks, given the compiled package with all that it imports.
func (p *Package) NoteImports(packages project.Packages) error {
	p.missing = nil
	for _, importPath := range append(slices.Clip(packages[p.SitePath()].Deps), p.SitePath()) {
		if !strings.HasPrefix(importPath, p.SitePath()) {
			continue
		}
		for _, imported := range packages[importPath].Imports {
			m := packages[imported].Module
			switch {
			case m == nil, p.generated.NameOf(imported) != "", p.Codecs && imported == codecPath:
			case m.Path == workspace.OurModule:
				return Refusalf("the code for %s would import serbench; name another row", p.Rows[0])
			case m.Version != "" && !slices.ContainsFunc(p.goMod.Require, func(r *modfile.Require) bool { return r.Mod.Path == m.Path }):
				p.missing = append(p.missing, m.Path+"@"+m.Version)
			}
		}
	}
	if p.goMod.Go == nil || p.goMod.Go.Version != p.goVersion() {
		p.missing = append(p.missing, "go@"+leastGo)
	}
	slices.Sort(p.missing)
	p.missing = slices.Compact(p.missing)
	return nil
}
