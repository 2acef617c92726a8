package manual

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Size prints statements that add the length of src's encoding to size.
func (e *Emitter) Size(src string, w *gen.Wire) {
	switch least, fixed := e.width(w); {
	case fixed:
		e.Line("size += %d // %s", least, gen.Plainly(src))
	case w.Record != nil:
		e.Line("size += Size%s(%s)", w.Record.Name, gen.Addr(src))
	case w.Source.Kind == schema.Opaque:
		e.Line("{")
		e.FormToSize(src, w.Source)
		e.Code("size += "+e.View.Size+"\n}", "form")
	case w.Kind == schema.Interface:
		e.sizeInterface(src, w)
	case w.Kind == schema.Pointer:
		e.Line("size++\nif %s != nil {", gen.Plainly(src))
		e.Size(gen.Deref(src), w.Elem)
		e.Line("}")
	case isList(w):
		e.Lists.Size(e, src, w)
	default:
		p := e.Primitives[w.Kind]
		e.Code("size += "+p.Size, gen.Convert(p.Type, e.Type(w.Source), src))
	}
}

// Marshal prints statements that write src.
func (e *Emitter) Marshal(src string, w *gen.Wire) {
	switch {
	case w.Record != nil && !CanFail(w.Source):
		e.Line("n, _ = Marshal%s(%s, bs, n)", w.Record.Name, gen.Addr(src))
	case w.Record != nil:
		e.Check("n, err = Marshal%s(%s, bs, n)", w.Record.Name, gen.Addr(src))
	case w.Source.Kind == schema.Opaque:
		e.Line("{")
		e.Form(src, w.Source)
		e.Code(e.View.Marshal+"\n}", "form")
	case w.Kind == schema.Interface:
		e.marshalInterface(src, w)
	case w.Kind == schema.Pointer:
		e.Code(e.Primitives[schema.Bool].Marshal, gen.Plainly(src)+" == nil")
		e.Line("if %s != nil {", gen.Plainly(src))
		e.Marshal(gen.Deref(src), w.Elem)
		e.Line("}")
	case isList(w):
		e.Lists.Marshal(e, src, w)
	default:
		p := e.Primitives[w.Kind]
		e.Code(p.Marshal, gen.Convert(p.Type, e.Type(w.Source), src))
	}
}
