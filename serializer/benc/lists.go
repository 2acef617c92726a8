package benc

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// lists calls the library's functions for slices and maps. Those take a
// function for each element: one of the library's, or else a literal.
type lists struct{ byKind map[schema.Kind]functions }

// Size implements [manual.Lists].
func (l *lists) Size(e *manual.Emitter, src string, w *gen.Wire) {
	e.Line("size += bstd.Size%s(%s,", generic(e, w), whole(src, w))
	l.eachPart(e, w, func(f functions) string { return f.size }, func(part *gen.Wire) {
		e.Line("func(item %s) (size int) {", e.Type(part.Source))
		e.Size("item", part)
		e.Line("return size\n},")
	})
	e.Line(")")
}

// Marshal implements [manual.Lists].
func (l *lists) Marshal(e *manual.Emitter, src string, w *gen.Wire) {
	if w.Source.IsByteArray() {
		e.Code(e.View.Marshal, whole(src, w))
		return
	}
	e.Line("n = bstd.Marshal%s(n, bs, %s,", generic(e, w), whole(src, w))
	l.eachPart(e, w, func(f functions) string { return f.marshal }, func(part *gen.Wire) { marshaler(e, part) })
	e.Line(")")
	if manual.CanFail(w.Source) {
		e.Line("if err != nil {\n%s\n}", e.Fail)
	}
}

// marshaler prints a literal. The library gives it no error to return, so it leaves the first one in err.
func marshaler(e *manual.Emitter, part *gen.Wire) {
	e.Line("func(n int, bs []byte, item %s) int {", e.Type(part.Source))
	if manual.CanFail(part.Source) {
		inner := *e
		inner.Fail = "return 0, err"
		e.Line("n, failure := func() (_ int, err error) {")
		inner.Marshal("item", part)
		e.Line("return n, nil\n}()\nif err == nil {\nerr = failure\n}")
	} else {
		e.Marshal("item", part)
	}
	e.Line("return n\n},")
}

// Unmarshal implements [manual.Lists].
func (l *lists) Unmarshal(e *manual.Emitter, dst string, w *gen.Wire) {
	switch {
	case w.Source.IsByteArray():
		e.UnmarshalView(dst, w.Source)
	case w.Source.Kind == schema.Array:
		e.Line("{\nvar list []%s", e.Type(w.Source.Elem))
		l.unmarshal(e, "list", w)
		e.CheckLength("len(list)", w.Source)
		e.Line("copy(%s[:], list)\n}", dst)
	default:
		l.unmarshal(e, gen.Plainly(dst), w)
	}
}

func (l *lists) unmarshal(e *manual.Emitter, dst string, w *gen.Wire) {
	e.Line("n, %s, err = bstd.Unmarshal%s(n, bs,", dst, generic(e, w))
	l.eachPart(e, w, func(f functions) string { return f.unmarshal }, func(part *gen.Wire) {
		e.Line("func(n int, bs []byte, item *%s) (_ int, err error) {", e.Type(part.Source))
		if w.Kind == schema.Map {
			e.Line("*item = *new(%s) // it still holds the last pair", e.Type(part.Source))
		}
		e.Unmarshal(gen.Deref("item"), part)
		e.Line("return n, nil\n},")
	})
	e.Line(")\nif err != nil {\nreturn 0, err\n}")
}

// eachPart prints the argument for a map's keys, and the one for the elements.
func (l *lists) eachPart(e *manual.Emitter, w *gen.Wire, own func(functions) string, literal func(*gen.Wire)) {
	for _, part := range []*gen.Wire{w.Key, w.Elem} {
		switch {
		case part == nil:
		case l.byKind[part.Kind].goType == e.Type(part.Source):
			e.Line("%s,", own(l.byKind[part.Kind]))
		default:
			literal(part)
		}
	}
}

// generic returns the end of the name of a function for w, with its type arguments.
func generic(e *manual.Emitter, w *gen.Wire) string {
	if w.Kind == schema.Map {
		return fmt.Sprintf("Map[%s, %s]", e.Type(w.Source.Key), e.Type(w.Source.Elem))
	}
	return fmt.Sprintf("Slice[%s]", e.Type(w.Source.Elem))
}

func whole(src string, w *gen.Wire) string {
	if w.Source.Kind == schema.Array {
		return src + "[:]"
	}
	return gen.Plainly(src)
}
