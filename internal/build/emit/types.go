package emit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Type is one to emit, as the loader described it.
type Type struct {
	numbers.Root
	Model *schema.Type
}

// Number gives the package a model of its own, which has the numbers of its earlier emits.
func (p *Package) Number(types []Type) error {
	models, err := joined(types)
	if err != nil {
		return err
	}
	var subjects []numbers.Subject
	for i, t := range types {
		if !p.Codecs {
			t.Peek = ""
		}
		subjects = append(subjects, numbers.Subject{Root: t.Root, Model: models[i]})
		r := root{Subject: subjects[i]}
		if t.Peek != "" {
			r.peek, _ = r.Model.Lookup(t.Peek) // a field that is gone is no longer peeked at
		}
		if r.history, err = p.readHistory(t.Name); err != nil {
			return err
		}
		p.roots = append(p.roots, r)
	}
	if err := errors.Join(p.checkSameTypes(), p.checkInterfaces()); err != nil {
		return err
	}
	p.changes = p.Earlier.Apply(subjects)
	return nil
}

func (p *Package) models() (models []*schema.Type) {
	for _, r := range p.roots {
		models = append(models, r.Model)
	}
	return models
}

// checkSameTypes keeps a type from taking the place of another of its name.
func (p *Package) checkSameTypes() error {
	for _, r := range p.roots {
		for _, was := range p.Earlier.Types {
			if was.Name == r.Name && was.ID != "" && was.ID != p.landed(numbers.ID(r.Model)) {
				return fmt.Errorf("%s has the code of %s, whose functions have the same names; name another folder or, if the type has moved, run serbench emit with --was %s",
					p.dir, was.ID, was.Name)
			}
		}
	}
	return nil
}

// checkInterfaces refuses to leave out a field only because no value showed what it holds.
// Try does leave it out, and says so, which will do unless messages have held it.
func (p *Package) checkInterfaces() error {
	for _, r := range p.roots {
		for _, t := range r.Model.All() {
			for _, f := range t.Omitted {
				wasCarried := slices.ContainsFunc(p.Earlier.Structs[p.landed(numbers.ID(t))].Fields, func(was numbers.Field) bool { return was.Name == f.Name })
				if f.Filler.Type == "" && (!p.Codecs || wasCarried) {
					return fmt.Errorf(`%s.%s is an interface that is nil in every value, so no code can be made or verified for it; `+
						`give values of every type that it holds with --func or --data, or leave it out with json:"-"`, t.Display, f.Name)
				}
			}
		}
	}
	return nil
}

// joined copies the models of several types into one, in which they share what they have in common.
func joined(types []Type) ([]*schema.Type, error) {
	known := map[string]*schema.Type{}
	var intern func(t *schema.Type) *schema.Type
	intern = func(t *schema.Type) *schema.Type {
		if t == nil {
			return nil
		}
		id := numbers.ID(t)
		first := known[id]
		if first == nil {
			first, known[id] = t, t
			t.Elem, t.Key = intern(t.Elem), intern(t.Key)
			for _, f := range slices.Concat(t.Fields, t.Omitted) {
				f.Type = intern(f.Type)
			}
		}
		return first
	}
	var roots, all []*schema.Type
	for _, t := range types {
		data, err := t.Model.Encode()
		if err != nil {
			return nil, err
		}
		model, err := schema.Decode(data)
		if err != nil {
			return nil, err
		}
		for _, inner := range model.All() {
			all = append(all, inner)
		}
		roots = append(roots, model)
	}
	// An interface holds what it does in the values of any type.
	cases := map[*schema.Type][]*schema.Type{}
	for _, t := range all {
		for _, concrete := range t.Cases {
			if iface, held := intern(t), intern(concrete); !slices.Contains(cases[iface], held) {
				cases[iface] = append(cases[iface], held)
			}
		}
	}
	for iface, held := range cases {
		iface.Cases = held
	}
	for i, root := range roots {
		roots[i] = intern(root)
	}
	return roots, nil
}
