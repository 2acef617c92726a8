package manual

import (
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/gen"
	"github.com/serbench/serbench/internal/schema"
)

// withInterfaces lets b carry an interface whose concrete types are declared:
// the type's number, from 1, and then the value; or 0 for nil. Each interface
// is put in a box, so that its long switches are printed once.
func withInterfaces(b gen.Backend) gen.Backend {
	b.Dialect.Interfaces, b.Unions = true, true
	b.Dialect.Nests = func(_ schema.Kind, child *gen.Wire) bool { return child.Kind != schema.Interface }
	b.Refuse = func(t *schema.Type) string {
		if t.Kind == schema.Interface && holdsItself(t) {
			return "an interface holds itself with no struct between"
		}
		return gen.NeedsDeclaredTypes(t)
	}
	return b
}

// holdsItself finds an "any" that may hold a []any, for which no layout is derived.
func holdsItself(t *schema.Type) bool {
	within := slices.Clone(t.Cases)
	for i := 0; i < len(within); i++ {
		for _, inner := range append([]*schema.Type{within[i].Key, within[i].Elem}, within[i].Cases...) {
			if inner != nil && !slices.Contains(within, inner) {
				within = append(within, inner)
			}
		}
	}
	return slices.Contains(within, t)
}

// eachCase prints a switch on the type in src. For each, it prints code with
// the type's number, and visits the value. Otherwise is for an undeclared type.
func (e *emitter) eachCase(src string, w *gen.Wire, code string, visit func(string, *gen.Wire), otherwise string) {
	e.Line("switch held := %s.(type) {\ncase nil:", src)
	e.Code(code, "0")
	for i, concrete := range w.Cases {
		e.Line("case %s:", e.Type(concrete.Source))
		e.Code(code, strconv.Itoa(i+1))
		visit("held", concrete)
	}
	e.Line("default:\n%s\n}", otherwise)
}

func (e *emitter) sizeInterface(src string, w *gen.Wire) {
	e.eachCase(src, w, "size += "+e.TypeNumber.Size, e.size, "_ = held // marshaling reports the error")
}

func (e *emitter) marshalInterface(src string, w *gen.Wire) {
	e.eachCase(src, w, e.TypeNumber.Marshal, e.marshal,
		`return 0, fmt.Errorf("an interface holds a %T; declare that among its concrete types", held)`)
}

func (e *emitter) unmarshalInterface(dst string, w *gen.Wire) {
	e.inBlock("number", e.TypeNumber, func() {
		e.Line("switch number {\ncase 0:")
		for i, concrete := range w.Cases {
			e.Line("case %d:\nvar held %s", i+1, e.Type(concrete.Source))
			e.unmarshal("held", concrete)
			e.Line("%s = held", gen.Plainly(dst))
		}
		e.Line("default:\n%s\n}", `return 0, fmt.Errorf("no concrete type has the number %d", number)`)
	})
}
