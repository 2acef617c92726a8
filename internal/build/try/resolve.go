package try

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"
)

// resolve turns each ref into an import path and a name that is declared there.
func (b *build) resolve(ctx context.Context) error {
	b.packages = packageSet{}
	for _, r := range b.subject.refs() {
		p, err := b.findPackage(ctx, r)
		if err != nil {
			return err
		}
		r.pkg = p.ImportPath
		if err := b.checkDeclared(p, r); err != nil {
			return err
		}
	}
	if err := b.addModules(b.subject.anchor(b.packages)); err != nil {
		return err
	}
	for _, r := range b.subject.refs() {
		if reason := b.whyUnreachable(*r); reason != "" {
			return fmt.Errorf("%s; name an exported type that holds it, or declare an alias for it in your own module", reason)
		}
	}
	return b.expose(nil)
}

func (b *build) findPackage(ctx context.Context, r *ref) (*goPackage, error) {
	if r != &b.subject.target {
		// A name alone means what it would in the target's own package.
		home := b.packages[b.subject.target.pkg]
		for _, path := range append([]string{home.ImportPath}, home.Imports...) {
			if p := b.packages[path]; p != nil && (r.pkg == "" || r.pkg == p.Name) {
				return p, nil
			}
		}
	}
	pattern := r.pkg
	if isFolder(pattern) {
		pattern = absolute(b.Dir, pattern)
	}
	listed, err := b.list(ctx, pattern)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", r.pkg, err)
	}
	p := listed.matching(pattern)
	if p == nil || p.Name == "" || p.ImportPath != pattern && !isFolder(pattern) {
		return b.findByName(ctx, r, p)
	}
	maps.Copy(b.packages, listed)
	if fault := listed.fault(p.ImportPath); fault != "" {
		return nil, b.doesNotCompile(r.pkg, fault)
	}
	return p, nil
}

// findByName takes order.Order for the one package of the module that is named order.
func (b *build) findByName(ctx context.Context, r *ref, failed *goPackage) (*goPackage, error) {
	if failed != nil && failed.Error != nil && (failed.Dir != "" || isFolder(r.pkg) || strings.Contains(failed.Error.Err, "@v")) {
		return nil, b.doesNotCompile(r.pkg, brief(failed.Error.Err))
	}
	var found []string
	if root := filepath.Dir(b.project.GOMOD); root == b.project.modules[0].dir {
		listed, _ := b.list(ctx, filepath.Join(root, "...")) // a failure only leaves nothing to offer
		for path, p := range listed {
			if !p.DepOnly && p.Name == r.pkg && path != r.pkg || !p.DepOnly && strings.HasSuffix(path, "/"+r.pkg) {
				found = append(found, path)
			}
		}
	}
	if slices.Sort(found); len(found) > 1 {
		return nil, fmt.Errorf("%s may be %s; write the one you mean", r.pkg, english.WordSeries(found, "or"))
	} else if len(found) == 0 {
		return nil, fmt.Errorf("there is no package %s in this module, its dependencies or the standard library; "+
			"start a folder with ./ as in ./internal/order.Order, or add the package with `go get`", r.pkg)
	}
	r.pkg = found[0]
	return b.findPackage(ctx, r)
}

func (b *build) doesNotCompile(pkg, fault string) error {
	return fmt.Errorf("%s does not compile: %s; mend that, so that `go build` takes it", pkg, b.shorten(fault))
}

func (b *build) checkDeclared(p *goPackage, r *ref) error {
	files, err := p.parse()
	if err != nil {
		return b.doesNotCompile(p.ImportPath, err.Error())
	}
	declared := declarations(files)
	wantsType := r != b.subject.function
	maps.DeleteFunc(declared, func(name string, d declaration) bool {
		return (d.spec != nil) != wantsType || name == "init" || name == "_" || b.whyUnexported(ref{p.ImportPath, name}) != "" && name != r.name
	})
	d, found := declared[r.name]
	switch {
	case !found && wantsType:
		return undeclared(p, "type", r.name, slices.Sorted(maps.Keys(declared)))
	case !found:
		return undeclared(p, "function", r.name, slices.Sorted(maps.Keys(declared)))
	case r != &b.subject.target:
	case d.spec.TypeParams != nil && b.subject.arguments == "":
		return fmt.Errorf("%s is generic; give its type arguments, as in '%s[string]'", r.name, b.Target)
	case d.spec.TypeParams == nil && b.subject.arguments != "":
		return fmt.Errorf("%s is not generic; leave out its type arguments", r.name)
	}
	return nil
}

func undeclared(p *goPackage, kind, name string, declared []string) error {
	const mostOffered = 5
	problem := fmt.Sprintf("%s has no %s %s, outside its tests and the files that build tags leave out", p.ImportPath, kind, name)
	if len(declared) == 0 {
		return fmt.Errorf("%s; name another package, or declare it there", problem)
	}
	distance := func(other string) int {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(other))
	}
	slices.SortStableFunc(declared, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	return fmt.Errorf("%s; did you mean %s?", problem, english.WordSeries(declared[:min(len(declared), mostOffered)], "or"))
}

// shorten spells the paths in a tool's message from the user's folder, and not from the workspace.
func (b *build) shorten(message string) string {
	separator := string(filepath.Separator)
	if relative, err := filepath.Rel(b.dir, b.Dir); err == nil {
		message = strings.ReplaceAll(message, relative+separator, "")
	}
	return strings.NewReplacer(b.path(trialFolder)+separator, "", b.Dir+separator, "").Replace(message)
}
