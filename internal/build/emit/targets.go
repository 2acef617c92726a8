package emit

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/source/project"
)

// A Selection is the targets of a command line, with the flags of these names.
type Selection struct {
	Targets    []string
	Data, Func string
	MadeUp     bool
	Was        string
	Drop       []string
}

var (
	qualifier = regexp.MustCompile(`[^\[\], *]*\.`)
	word      = regexp.MustCompile(`[\pL\pN_]+`)
)

// NameOf returns what the functions of a target are named after: PageItem for ./pkg.Page[Item].
func NameOf(target string) string {
	var name strings.Builder
	for _, part := range word.FindAllString(qualifier.ReplaceAllString(target, ""), -1) {
		letters := []rune(part)
		name.WriteString(strings.ToUpper(string(letters[0])) + string(letters[1:]))
	}
	return name.String()
}

// Targets returns the types that are named and those that the package has, in the order of their names.
// Only one that was emitted before has an ID.
func (p *Package) Targets(s Selection) ([]numbers.Root, error) {
	if err := cmp.Or(s.check(), p.checkPlace()); err != nil {
		return nil, err
	}
	for _, name := range s.Drop {
		if err := p.drop(NameOf(name)); err != nil {
			return nil, err
		}
	}
	if s.Was != "" {
		if err := p.rename(NameOf(s.Was), NameOf(s.Targets[0])); err != nil {
			return nil, err
		}
	}
	roots := slices.Clone(p.Earlier.Types)
	for _, target := range s.Targets {
		name := NameOf(target)
		// Each has a file of its name, and some file systems ignore letter case.
		i := slices.IndexFunc(roots, func(r numbers.Root) bool { return strings.EqualFold(r.Name, name) })
		switch {
		case slices.Contains(p.dropped, name):
			return nil, fmt.Errorf("%s is both a target and dropped; leave one out", name)
		case i < 0:
			i, roots = len(roots), append(roots, numbers.Root{Name: name})
		case roots[i].Name != name, roots[i].Target != target && slices.Contains(s.Targets, roots[i].Target):
			return nil, fmt.Errorf("%s and %s would have functions of one name; emit them to two folders", roots[i].Target, target)
		}
		roots[i].Target = target
		if s.MadeUp || s.Data != "" || s.Func != "" {
			roots[i].Func, roots[i].Data = s.Func, p.relative(s.Data)
		}
	}
	slices.SortFunc(roots, func(a, b numbers.Root) int { return strings.Compare(a.Name, b.Name) })
	return roots, nil
}

func (s Selection) check() error {
	switch {
	case s.Data == "-":
		return errors.New("later emits read --data again, so it cannot be standard input; save it to a file in your module")
	case s.MadeUp && s.Data+s.Func != "":
		return errors.New("--made-up is in place of --data and --func; leave one out")
	case len(s.Targets) > 1 && s.Data+s.Func+s.Was != "":
		return errors.New("--data, --func and --was are for one type; emit each by itself to the same folder, which keeps them all")
	}
	return nil
}

func (p *Package) checkPlace() error {
	switch {
	case p.Module == "":
		return fmt.Errorf("%s is in no Go module, so the code would have no import path; name a folder in yours", p.dir)
	case p.name == "main":
		return fmt.Errorf("%s holds package main, which cannot be imported; name a new folder", p.dir)
	}
	return nil
}

// relative returns a path as the package's folder sees it, since go generate runs there.
func (p *Package) relative(path string) string {
	if path == "" {
		return ""
	}
	absolute, _ := filepath.Abs(path) // Open has found the current folder
	if relative, err := filepath.Rel(p.dir, absolute); err == nil {
		return filepath.ToSlash(relative)
	}
	return absolute
}

// DataPath returns that of a type's values, or "".
func (p *Package) DataPath(r numbers.Root) string {
	if r.Data == "" {
		return ""
	}
	return project.Absolute(p.dir, filepath.FromSlash(r.Data))
}

func (p *Package) earlier(name string) int {
	return slices.IndexFunc(p.Earlier.Types, func(r numbers.Root) bool { return r.Name == name })
}

// rename takes the type that was emitted under one name for the one that now has another.
func (p *Package) rename(was, now string) error {
	i := p.earlier(was)
	if i < 0 {
		return p.unknownType(was)
	} else if was != now && p.earlier(now) >= 0 {
		return fmt.Errorf("%s has both %s and %s; take one out with --drop", p.dir, was, now)
	}
	p.Earlier.Types[i].Name, p.Earlier.Types[i].ID, p.Earlier.Types[i].Target = now, "", ""
	p.renamed = [2]string{was, now}
	return nil
}

// drop forgets a type, with its numbers and its stored messages.
func (p *Package) drop(name string) error {
	i := p.earlier(name)
	if i < 0 {
		return p.unknownType(name)
	}
	p.Earlier.Types, p.dropped = slices.Delete(p.Earlier.Types, i, i+1), append(p.dropped, name)
	return nil
}

func (p *Package) unknownType(name string) error {
	var names []string
	for _, r := range p.Earlier.Types {
		names = append(names, r.Name)
	}
	return fmt.Errorf("%s has no type named %s; it has %s", p.dir, name, cmp.Or(strings.Join(names, ", "), "none"))
}
