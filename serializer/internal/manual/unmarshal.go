package manual

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

const countError = `
var errCount = errors.New("a list counts more elements than the message can hold")`

// maxEmpty limits a list whose elements take no bytes, as the message's length cannot.
const maxEmpty = 1 << 20

// unmarshal prints statements that read into dst, which is zero.
func (e *emitter) unmarshal(dst string, w *gen.Wire) {
	switch p := e.Primitives[w.Kind]; {
	case w.Record != nil:
		e.Check("n, err = Unmarshal%s(%s, bs, n)", w.Record.Name, gen.Addr(dst))
	case w.Source.IsByteArray():
		e.unmarshalByteArray(dst, w.Source)
	case w.Source.Kind == schema.Opaque:
		e.inBlock("view", e.View, func() { e.FromBytes(dst, "view", w.Source) })
	case w.Kind == schema.Interface:
		e.unmarshalInterface(dst, w)
	case w.Kind == schema.Pointer:
		e.inBlock("isNil", e.Primitives[schema.Bool], func() {
			e.Line("if !isNil {\n%s = new(%s)", gen.Plainly(dst), e.Type(w.Source.Elem))
			e.unmarshal(gen.Deref(dst), w.Elem)
			e.Line("}")
		})
	case w.Kind == schema.Slice, w.Kind == schema.Map:
		e.inBlock("count", e.Count, func() { e.unmarshalList(dst, w) })
	case p.Type == e.Type(w.Source):
		e.Code(p.Unmarshal, gen.Plainly(dst))
	default:
		e.inBlock("x", p, func() { e.Line("%s = %s", gen.Plainly(dst), gen.Convert(e.Type(w.Source), p.Type, "x")) })
	}
}

// inBlock reads a primitive into a new variable, for the statements that use prints.
func (e *emitter) inBlock(variable string, p Primitive, use func()) {
	e.Line("{\nvar %s %s", variable, p.Type)
	e.Code(p.Unmarshal, variable)
	use()
	e.Line("}")
}

func (e *emitter) unmarshalList(dst string, w *gen.Wire) {
	name, done := e.Nest()
	defer done()
	if w.Source.Kind == schema.Array {
		e.CheckLength("count", w.Source)
	} else {
		e.Line("if uint(count) > %s {\nreturn 0, errCount\n}", e.maxCount(w))
		e.Line("if count > 0 {\n%s = make(%s, count)\n}", gen.Plainly(dst), e.Type(w.Source))
	}
	if w.Kind == schema.Map {
		key, value := name("key"), name("value")
		e.Line("for range count {\nvar %s %s\nvar %s %s", key, e.Type(w.Source.Key), value, e.Type(w.Source.Elem))
		e.unmarshal(key, w.Key)
		e.unmarshal(value, w.Elem)
		e.Line("%s[%s] = %s", dst, key, value)
	} else {
		list := name("list") // a local, which the compiler need not load again after each call
		e.Line("%s := %s[:]\nfor %s := range %[1]s {", list, dst, name("i"))
		e.unmarshal(list+"["+name("i")+"]", w.Elem)
	}
	e.Line("}")
	if e.ListEnd.Fixed > 0 {
		e.Line("%s", e.ListEnd.Unmarshal)
	}
}

// maxCount returns the expression for the most elements that the rest of the
// message can hold. A damaged count then allocates no more than a true one could.
func (e *emitter) maxCount(w *gen.Wire) string {
	least, _ := e.width(w.Elem)
	if w.Key != nil {
		key, _ := e.width(w.Key)
		least += key
	}
	switch least {
	case 0:
		return fmt.Sprint(maxEmpty)
	case 1:
		return "uint(len(bs)-n)"
	}
	return fmt.Sprintf("uint(len(bs)-n)/%d", least)
}
