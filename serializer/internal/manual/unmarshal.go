package manual

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Unmarshal prints statements that read into dst, which is zero.
func (e *Emitter) Unmarshal(dst string, w *gen.Wire) {
	switch p := e.Primitives[w.Kind]; {
	case w.Record != nil:
		e.Check("n, err = Unmarshal%s(%s, bs, n)", w.Record.Name, gen.Addr(dst))
	case w.Source.Kind == schema.Opaque:
		e.UnmarshalView(dst, w.Source)
	case w.Kind == schema.Interface:
		e.unmarshalInterface(dst, w)
	case w.Kind == schema.Pointer:
		e.inBlock("isNil", e.Primitives[schema.Bool], func() {
			e.Line("if !isNil {\n%s = new(%s)", gen.Plainly(dst), e.Type(w.Source.Elem))
			e.Unmarshal(gen.Deref(dst), w.Elem)
			e.Line("}")
		})
	case isList(w):
		e.Lists.Unmarshal(e, dst, w)
	case p.Type == e.Type(w.Source):
		e.Code(p.Unmarshal, gen.Plainly(dst))
	default:
		e.inBlock("x", p, func() { e.Line("%s = %s", gen.Plainly(dst), gen.Convert(e.Type(w.Source), p.Type, "x")) })
	}
}

// UnmarshalView prints statements that fill an opaque value or an array of bytes from a View.
func (e *Emitter) UnmarshalView(dst string, t *schema.Type) {
	e.inBlock("view", e.View, func() { e.FromBytes(dst, "view", t) })
}

// inBlock reads a primitive into a new variable, for the statements that use prints.
func (e *Emitter) inBlock(variable string, p Primitive, use func()) {
	e.Line("{\nvar %s %s", variable, p.Type)
	e.Code(p.Unmarshal, variable)
	use()
	e.Line("}")
}
