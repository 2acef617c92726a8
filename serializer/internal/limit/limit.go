// Package limit finds the parts of a type that a library cannot carry.
package limit

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// Refuse is [schema.Refuse], except that it does not look at or into a type
// that has one of the hooks: the methods by which the library lets a type
// decode itself. Concrete is nil unless the library is told the types that interfaces hold.
func Refuse(rt reflect.Type, concrete []reflect.Type, why func(*schema.Type) string, hooks ...string) error {
	model, err := schema.Of(rt, concrete...)
	if err != nil {
		return err
	}
	p := pruner{concrete: concrete, hooks: hooks, hooked: map[*schema.Type]bool{}}
	p.prune(model, rt)
	return model.Refuse(func(t *schema.Type) string {
		if p.hooked[t] {
			return ""
		}
		return why(t)
	})
}

// Interfaces returns the interface types within rt and the concrete types that they hold.
func Interfaces(rt reflect.Type, concrete []reflect.Type) []reflect.Type {
	models, _ := schema.OfAll([]reflect.Type{rt}, concrete...) // a bad tag is for Refuse to report
	p := pruner{concrete: concrete, hooked: map[*schema.Type]bool{}}
	p.prune(models[0], rt)
	return p.interfaces
}

// HasHook reports whether a pointer to rt has one of the named methods.
func HasHook(rt reflect.Type, hooks ...string) bool {
	return slices.ContainsFunc(hooks, func(name string) bool {
		_, ok := reflect.PointerTo(rt).MethodByName(name)
		return ok
	})
}

// A pruner makes each type that has a hook opaque, and lists the interfaces that it passes.
type pruner struct {
	concrete, interfaces []reflect.Type
	hooks                []string
	hooked               map[*schema.Type]bool // has an entry for each type seen
}

func (p *pruner) prune(t *schema.Type, rt reflect.Type) {
	if _, seen := p.hooked[t]; seen {
		return
	}
	p.hooked[t] = HasHook(rt, p.hooks...)
	if p.hooked[t] && !t.Kind.IsScalar() {
		t.Kind, t.Key, t.Elem, t.Fields = schema.Opaque, nil, nil, nil
	}
	if !p.hooked[t] && t.Kind == schema.Opaque && hasExportedFields(rt) {
		t.Kind = schema.Struct // to a library that does not call its methods
	}
	if t.Key != nil {
		p.prune(t.Key, rt.Key())
	}
	if t.Elem != nil {
		p.prune(t.Elem, rt.Elem())
	}
	for _, f := range t.Fields {
		p.prune(f.Type, rt.FieldByIndex(f.Index).Type)
	}
	if t.Kind == schema.Interface {
		p.interfaces = append(p.interfaces, rt)
		cases := slices.DeleteFunc(slices.Clone(p.concrete), func(c reflect.Type) bool { return !c.Implements(rt) })
		for i, c := range t.Cases {
			p.prune(c, cases[i])
		}
	}
}

func hasExportedFields(rt reflect.Type) bool {
	return slices.ContainsFunc(reflect.VisibleFields(rt), reflect.StructField.IsExported)
}

// Holds reports whether rt, or a type within it, matches. Concrete declares what its interfaces hold.
func Holds(rt reflect.Type, matches func(*schema.Type) bool, concrete ...reflect.Type) bool {
	// A bad serbench tag is for Refuse to report; the model is whole without it.
	models, _ := schema.OfAll([]reflect.Type{rt}, concrete...)
	for _, t := range models[0].All() {
		if matches(t) {
			return true
		}
	}
	return false
}
