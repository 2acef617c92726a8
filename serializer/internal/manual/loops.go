package manual

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// LoopsSetting describes [Loops].
const LoopsSetting = "loops of ours write the bytes of the library's calls for lists, arrays and maps, " +
	"copy an array of bytes at once, and check each count before allocating"

// Loops are [Lists] of our own, for a "+tuned" row.
type Loops struct{}

// Size implements [Lists].
func (Loops) Size(e *Emitter, src string, w *gen.Wire) { e.sizeList(src, w) }

// Marshal implements [Lists].
func (Loops) Marshal(e *Emitter, src string, w *gen.Wire) {
	if w.Source.IsByteArray() {
		e.marshalByteArray(src, w.Source)
		return
	}
	e.Code(e.Count.Marshal, "len("+gen.Plainly(src)+")")
	e.each(src, w, w.Key != nil, true, e.Marshal)
	if e.ListEnd.Fixed > 0 {
		e.Line("%s", e.ListEnd.Marshal)
	}
}

// Unmarshal implements [Lists].
func (Loops) Unmarshal(e *Emitter, dst string, w *gen.Wire) {
	if w.Source.IsByteArray() {
		e.unmarshalByteArray(dst, w.Source)
		return
	}
	e.inBlock("count", e.Count, func() { e.unmarshalList(dst, w) })
}

const countError = `
var errCount = errors.New("a list counts more elements than the message can hold")`

// maxEmpty limits a list whose elements take no bytes, as the message's length cannot.
const maxEmpty = 1 << 20

func (e *Emitter) sizeList(src string, w *gen.Wire) {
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
		e.each(src, w, keys, elems, e.Size)
	}
}

// each prints a loop that visits the keys or the elements of src, or both.
func (e *Emitter) each(src string, w *gen.Wire, keys, elems bool, visit func(string, *gen.Wire)) {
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

func (e *Emitter) unmarshalList(dst string, w *gen.Wire) {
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
		e.Unmarshal(key, w.Key)
		e.Unmarshal(value, w.Elem)
		e.Line("%s[%s] = %s", dst, key, value)
	} else {
		list := name("list") // a local, which the compiler need not load again after each call
		e.Line("%s := %s[:]\nfor %s := range %[1]s {", list, dst, name("i"))
		e.Unmarshal(list+"["+name("i")+"]", w.Elem)
	}
	e.Line("}")
	if e.ListEnd.Fixed > 0 {
		e.Line("%s", e.ListEnd.Unmarshal)
	}
}

// maxCount returns the expression for the most elements that the rest of the
// message can hold. A damaged count then allocates no more than a true one could.
func (e *Emitter) maxCount(w *gen.Wire) string {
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
