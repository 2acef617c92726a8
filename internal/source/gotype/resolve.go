package gotype

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/source/project"
)

// A Lister returns the packages that the arguments of "go list" match, with all that they import.
type Lister func(ctx context.Context, args ...string) (project.Packages, error)

// A resolver gathers the packages of a type.
type resolver struct {
	*Type
	dir  string // where relative folders start
	list Lister
}

// Resolve finds the declaration of each name in the target.
func Resolve(ctx context.Context, target Target, dir string, p *project.Project, list Lister) (*Type, error) {
	target.named = slices.Clone(target.named)
	t := resolver{&Type{target: target, project: p, Packages: project.Packages{}}, dir, list}
	for _, r := range t.target.refs() {
		p, err := t.findPackage(ctx, r)
		if err != nil {
			return nil, err
		}
		r.pkg = p.ImportPath
		if err := t.checkDeclared(p, r); err != nil {
			return nil, err
		}
	}
	for _, r := range t.target.refs() {
		if reason := t.whyUnreachable(*r); reason != "" {
			return nil, fmt.Errorf("%s; name an exported type that holds it, or declare an alias for it in your own module", reason)
		}
	}
	return t.Type, nil
}

func (t resolver) findPackage(ctx context.Context, r *ref) (*project.Package, error) {
	if r != &t.target.root {
		// A name alone means what it would in the target's own package.
		home := t.Home()
		for _, path := range append([]string{home.ImportPath}, home.Imports...) {
			if p := t.Packages[path]; p != nil && (r.pkg == "" || r.pkg == p.Name) {
				return p, nil
			}
		}
	}
	pattern := r.pkg
	if isFolder(pattern) {
		pattern = project.Absolute(t.dir, pattern)
	}
	listed, err := t.list(ctx, pattern)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", r.pkg, err)
	}
	p := listed.Matching(pattern)
	if p == nil || p.Name == "" || p.ImportPath != pattern && !isFolder(pattern) {
		return t.findByName(ctx, r, p)
	}
	maps.Copy(t.Packages, listed)
	if fault := listed.Fault(p.ImportPath); fault != "" {
		return nil, DoesNotCompile(r.pkg, fault)
	}
	return p, nil
}

// findByName takes order.Order for the one package of the module that is named order.
func (t resolver) findByName(ctx context.Context, r *ref, failed *project.Package) (*project.Package, error) {
	if failed != nil && failed.Error != nil && (failed.Dir != "" || isFolder(r.pkg) || strings.Contains(failed.Error.Err, "@v")) {
		return nil, DoesNotCompile(r.pkg, subprocess.Brief(failed.Error.Err))
	}
	if r != &t.target.root && t.homeDeclares(r.pkg) {
		return nil, fmt.Errorf("%s.%s is a method or a field, and not a function of a package; wrap it in one", r.pkg, r.name)
	}
	var found []string
	if t.project.GOMOD != "" {
		listed, _ := t.list(ctx, filepath.Join(filepath.Dir(t.project.GOMOD), "...")) // a failure only leaves nothing to offer
		for path, p := range listed {
			if !p.DepOnly && p.Name == r.pkg && path != r.pkg || !p.DepOnly && strings.HasSuffix(path, "/"+r.pkg) {
				found = append(found, path)
			}
		}
	}
	slices.Sort(found)
	if len(found) > 1 {
		return nil, fmt.Errorf("%s may be %s; write the one you mean", r.pkg, english.WordSeries(found, "or"))
	} else if len(found) == 0 {
		return nil, fmt.Errorf("there is no package %s in this module, its dependencies or the standard library; "+
			"start a folder with ./ as in ./internal/order.Order, or add the package with `go get`", r.pkg)
	}
	r.pkg = found[0]
	return t.findPackage(ctx, r)
}

func (t resolver) homeDeclares(name string) bool {
	declared, _ := t.Home().Declarations() // it has parsed before
	_, found := declared[name]
	return found
}

// genericFunction matches the compiler's complaint about our use of a function that the user named.
var genericFunction = regexp.MustCompile(`(loader|serbench_alias\d+)\.go:.*(cannot infer|without instantiation)`)

// DoesNotCompile is the error for a fault in the user's own code.
func DoesNotCompile(name, fault string) error {
	if genericFunction.MatchString(fault) {
		return errors.New("a function that --func or --codec names is generic; wrap it in one that gives its type arguments")
	}
	return fmt.Errorf("%s does not compile: %s; mend that, so that `go build` takes it", name, fault)
}

func (t resolver) checkDeclared(p *project.Package, r *ref) error {
	declared, err := p.Declarations()
	if err != nil {
		return DoesNotCompile(p.ImportPath, strings.TrimPrefix(err.Error(), t.dir+string(filepath.Separator)))
	}
	wantsType := !t.target.isFunction(r)
	maps.DeleteFunc(declared, func(name string, d project.Declaration) bool {
		return (d.Spec != nil) != wantsType || name == "init" || name == "_" || t.whyUnexported(ref{p.ImportPath, name}) != "" && name != r.name
	})
	d, found := declared[r.name]
	switch {
	case !found && wantsType:
		return undeclared(p, "type", r.name, slices.Sorted(maps.Keys(declared)))
	case !found:
		return undeclared(p, "function", r.name, slices.Sorted(maps.Keys(declared)))
	case r != &t.target.root:
	case d.Spec.TypeParams != nil && t.target.arguments == "":
		return fmt.Errorf("%s is generic; give its type arguments, as in '%s[string]'", r.name, t.target.Text)
	case d.Spec.TypeParams == nil && t.target.arguments != "":
		return fmt.Errorf("%s is not generic; leave out its type arguments", r.name)
	}
	return nil
}

func undeclared(p *project.Package, kind, name string, declared []string) error {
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
