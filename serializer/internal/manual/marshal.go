package manual

import (
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// size prints statements that add the length of src's encoding to size.
func (e *emitter) size(src string, w *gen.Wire) {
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
		e.size(gen.Deref(src), w.Elem)
		e.Line("}")
	case w.Kind == schema.Slice, w.Kind == schema.Map:
		e.sizeList(src, w)
	default:
		p := e.Primitives[w.Kind]
		e.Code("size += "+p.Size, gen.Convert(p.Type, e.Type(w.Source), src))
	}
}

func (e *emitter) sizeList(src string, w *gen.Wire) {
	e.Code("size += "+e.Count.Size, "len("+gen.Plainly(src)+")")
	if e.ListEnd.Fixed > 0 {
		e.Line("size += %d // the end mark", e.ListEnd.Fixed)
	}
	// What has a fixed size needs no loop.
	varies := func(part *gen.Wire) bool {
		least, fixed := e.width(part)
		if fixed {
			e.Line("size += %d * len(%s)", least, gen.Plainly(src))
		}
		return !fixed
	}
	if keys, elems := w.Key != nil && varies(w.Key), varies(w.Elem); keys || elems {
		e.each(src, w, keys, elems, e.size)
	}
}

// each prints a loop that visits the keys or the elements of src, or both.
func (e *emitter) each(src string, w *gen.Wire, keys, elems bool, visit func(string, *gen.Wire)) {
	name, done := e.Nest()
	defer done()
	key, elem := "_", name("value")
	if keys {
		key = name("key")
	}
	variables := []string{key, elem}
	if w.Kind == schema.Slice && !w.Elem.Source.Kind.IsScalar() { // only a scalar is cheaper to copy than to index
		variables, elem = []string{name("i")}, src+"["+name("i")+"]"
	} else if !elems {
		variables = variables[:1]
	}
	e.Line("for %s := range %s {", strings.Join(variables, ", "), gen.Plainly(src))
	if keys {
		visit(key, w.Key)
	}
	if elems {
		visit(elem, w.Elem)
	}
	e.Line("}")
}

// marshal prints statements that write src.
func (e *emitter) marshal(src string, w *gen.Wire) {
	switch {
	case w.Record != nil:
		e.Check("n, err = Marshal%s(%s, bs, n)", w.Record.Name, gen.Addr(src))
	case w.Source.Kind == schema.Opaque:
		e.Line("{")
		e.Form(src, w.Source)
		e.Code(e.View.Marshal+"\n}", "form")
	case w.Source.IsByteArray():
		e.marshalByteArray(src, w.Source)
	case w.Kind == schema.Interface:
		e.marshalInterface(src, w)
	case w.Kind == schema.Pointer:
		e.Code(e.Primitives[schema.Bool].Marshal, gen.Plainly(src)+" == nil")
		e.Line("if %s != nil {", gen.Plainly(src))
		e.marshal(gen.Deref(src), w.Elem)
		e.Line("}")
	case w.Kind == schema.Slice, w.Kind == schema.Map:
		e.Code(e.Count.Marshal, "len("+gen.Plainly(src)+")")
		e.each(src, w, w.Key != nil, true, e.marshal)
		if e.ListEnd.Fixed > 0 {
			e.Line("%s", e.ListEnd.Marshal)
		}
	default:
		p := e.Primitives[w.Kind]
		e.Code(p.Marshal, gen.Convert(p.Type, e.Type(w.Source), src))
	}
}
