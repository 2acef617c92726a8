package footprint

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/project"
)

// inspect finds what the programs of one site are made of, on this machine and on each of the [results.Architectures].
func (m *Meter) inspect(ctx context.Context, s *Site, programs []*program) error {
	programs = slices.DeleteFunc(slices.Clone(programs), func(p *program) bool { return p.Site != s })
	if len(programs) == 0 {
		return nil
	}
	host, err := s.list(ctx, programs, nil)
	if err != nil {
		return err
	}
	for _, p := range programs {
		if err := p.inspectHere(ctx, host); err != nil {
			return err
		}
	}
	here := newChecker(s.Project.GOHOSTARCH, host)
	var others []checker
	for _, arch := range results.Architectures {
		listed, err := s.list(ctx, programs, []string{"GOOS=linux", "GOARCH=" + arch})
		if err != nil {
			return err
		}
		others = append(others, newChecker(arch, listed))
	}
	for _, p := range programs {
		idle, err := p.idleAssembly(host)
		if err != nil {
			return err
		}
		for _, there := range others {
			own := p.packages(there.listed)
			if slices.ContainsFunc(own, func(pkg *project.Package) bool { return !idle[pkg.ImportPath] && hasOwnAssembly(pkg, others) }) {
				p.found.Assembly = append(p.found.Assembly, there.arch)
			}
			if slices.ContainsFunc(own, func(pkg *project.Package) bool { return m.breaks(pkg, here, there) }) {
				p.found.Excludes = append(p.found.Excludes, there.arch)
			}
		}
	}
	return nil
}

// list returns the packages of some small programs, with the files that need cgo unless env says otherwise.
func (s *Site) list(ctx context.Context, programs []*program, env []string, flags ...string) (project.Packages, error) {
	overlay := map[string][]byte{}
	var importPaths []string
	for _, p := range programs {
		importPaths = append(importPaths, p.importPath())
		maps.Copy(overlay, p.overlay)
	}
	flag, err := s.OverlayFlag(folder+"/overlay", overlay)
	if err != nil {
		return nil, err
	}
	return project.List(ctx, s.Path("."), slices.Concat(s.Env, []string{"CGO_ENABLED=1"}, env), slices.Concat(flags, []string{flag}, importPaths)...)
}

func (p *program) importPath() string { return p.Site.importPath(p.in("small")) }

// packages returns those of the row, outside the standard library. What only the type's own packages import is not the row's.
func (p *program) packages(listed project.Packages) (own []*project.Package) {
	seen := map[string]bool{}
	for _, t := range p.Site.Root.Type.All() {
		seen[t.PkgPath] = p.Yours == nil
	}
	for queue := []string{p.importPath()}; len(queue) > 0; queue = queue[1:] {
		if pkg := listed[queue[0]]; pkg != nil && !pkg.Standard && !seen[queue[0]] {
			seen[queue[0]], own, queue = true, append(own, pkg), append(queue, pkg.Imports...)
		}
	}
	return own
}

func (p *program) inspectHere(ctx context.Context, listed project.Packages) error {
	for _, pkg := range p.packages(listed) {
		if pkg.Module == nil {
			continue
		}
		owner := pkg.Module.Path
		switch owner {
		case workspace.OurModule:
			p.found, p.err = results.Footprint{}, fmt.Errorf("its program links serbench's own %s", strings.TrimPrefix(pkg.ImportPath, owner+"/"))
			return nil
		case p.Site.Module.ImportPath:
			owner = results.GeneratedCode
		}
		if slices.Contains(pkg.Imports, "unsafe") && !slices.Contains(p.found.Unsafe, owner) {
			p.found.Unsafe = append(p.found.Unsafe, owner)
		}
		if len(pkg.CgoFiles) > 0 && !slices.Contains(p.found.Cgo, owner) {
			p.found.Cgo = append(p.found.Cgo, owner)
		}
	}
	if p.found.Cgo == nil {
		return nil
	}
	without, err := p.Site.list(ctx, []*program{p}, []string{"CGO_ENABLED=0"}, "-export")
	p.found.NeedsCgo = without.Fault(p.importPath()) != ""
	return err
}
