package codec1248

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// decodeMethod's early returns skip Leave only after an error, when depth no longer matters.
func (e *emitter) decodeMethod(t *schema.Type) {
	if nilable(t) {
		e.Line("func (d *decoder) decode%s() (v %s) {", e.name(t), e.Type(t))
		e.Line("if d.Nil() {\nreturn\n}")
	} else {
		e.Line("func (d *decoder) decode%s(v *%s) {", e.name(t), e.Type(t))
	}
	if guarded(t) {
		e.Line("if !d.Enter() {\nreturn\n}")
	}
	e.decodeBody(t)
	if guarded(t) {
		e.Line("d.Leave()")
	}
	if nilable(t) {
		e.Line("return v")
	}
	e.Line("}\n")
}

func (e *emitter) decodeBody(t *schema.Type) {
	switch t.Kind {
	case schema.Struct:
		e.Line("for d.Expect(markStruct, \"a struct\"); d.More(); {\nswitch d.Uint() {")
		for _, f := range t.Fields {
			e.Line("case %d:\n%s", f.Number, e.read("v."+f.Name, f.Type))
		}
		e.Line("default:\nd.Skip()\n}\n}")
	case schema.Array:
		e.Line("for i := range d.Array(len(v)) {\n%s\n}", e.read("v[i]", t.Elem))
	case schema.Slice:
		e.Line("v = make(%s, d.List(%d))\nfor i := range v {\n%s\n}", e.Type(t), credits(t.Elem), e.read("v[i]", t.Elem))
	case schema.Map:
		e.Line("n := d.Map(%d)\nv = make(%s, n)", mapCredits(t), e.Type(t))
		e.Line("for range n {\nvar key %s\nvar x %s", e.Type(t.Key), e.Type(t.Elem))
		e.Line("%s\n%s\nv[key] = x\n}", e.read("key", t.Key), e.read("x", t.Elem))
	case schema.Pointer:
		if nilable(t.Elem) {
			e.Line(`d.Expect(markPointer, "a pointer")`)
		}
		e.chargeTarget(t.Elem)
		e.Line("v = new(%s)\n%s", e.Type(t.Elem), e.read(gen.Deref("v"), t.Elem))
	case schema.Interface:
		e.decodeInterface(t)
	case schema.Opaque:
		// The zero value of some types marshals to nothing, which they cannot unmarshal.
		_, unmarshal := t.Forms[0].Methods()
		e.Line("if form := d.View(); len(form) > 0 {\nd.Check(v.%s(form))\n}", unmarshal)
	}
}

func (e *emitter) decodeInterface(t *schema.Type) {
	e.Line("switch d.Case() {")
	for i, concrete := range gen.Cases(t) {
		e.Line("case %d:", i)
		e.chargeTarget(concrete)
		if nilable(concrete) {
			e.Line("%s", e.read("v", concrete))
		} else {
			e.Line("var x %s\n%s\nv = x", e.Type(concrete), e.read("x", concrete))
		}
	}
	e.Line("default:\nd.Undeclared()\n}")
}

func (e *emitter) chargeTarget(t *schema.Type) {
	if credits(t) > 1 {
		e.Line("if !d.Charge(%d) {\nreturn\n}", credits(t))
	}
}
