package codec1248

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

func (e *emitter) encodeMethod(t *schema.Type) {
	if nilable(t) {
		e.Line("func (e *encoder) encode%s(v %s) {", e.name(t), e.Type(t))
		e.Line("if v == nil {\ne.Mark(markNil)\nreturn\n}")
	} else {
		e.Line("func (e *encoder) encode%s(v *%s) {", e.name(t), e.Type(t))
	}
	if guarded(t) {
		e.Line("if !e.Enter() {\nreturn\n}")
	}
	e.encodeBody(t)
	if guarded(t) {
		e.Line("e.Leave()")
	}
	e.Line("}\n")
}

func (e *emitter) encodeBody(t *schema.Type) {
	switch t.Kind {
	case schema.Struct:
		e.Line("e.Mark(markStruct)")
		for _, f := range t.Fields {
			src := "v." + f.Name
			e.Line("if %s {\ne.Uint(%d)\n%s\n}", e.present(src, f.Type), f.Number, e.write(src, f.Type))
		}
		e.Line("e.Mark(markEnd)")
	case schema.Array:
		e.Line("e.List(len(v), 0)\nfor i := range v {\n%s\n}", e.write("v[i]", t.Elem))
	case schema.Slice:
		e.Line("e.List(len(v), %d)\nfor i := range v {\n%s\n}", credits(t.Elem), e.write("v[i]", t.Elem))
	case schema.Map:
		e.Line("e.List(2*len(v), %d)", mapCredits(t))
		e.Line("for key, x := range v {\n%s\n%s\n}", e.write("key", t.Key), e.write("x", t.Elem))
	case schema.Pointer:
		if nilable(t.Elem) {
			e.Line("e.Mark(markPointer)")
		}
		e.encodeTarget(gen.Deref("v"), t.Elem)
	case schema.Interface:
		e.Line("switch x := v.(type) {")
		for i, concrete := range gen.Cases(t) {
			e.Line("case %s:\ne.Case(%d)", e.Type(concrete), i)
			e.encodeTarget("x", concrete)
		}
		e.Line("default:\ne.Undeclared(x)\n}")
	case schema.Opaque:
		marshal, _ := t.Forms[0].Methods()
		e.Line("e.Form(v.%s())", marshal)
	}
}

// encodeTarget writes what the decoder will allocate alone. A small one is paid for by its first byte.
func (e *emitter) encodeTarget(src string, t *schema.Type) {
	if credits(t) > 1 {
		e.Line("e.Charge(%d)", credits(t))
	}
	e.Line("%s", e.write(src, t))
}

// present returns the condition under which the field src is written.
func (e *emitter) present(src string, t *schema.Type) string {
	switch {
	case nilable(t):
		return src + " != nil"
	case t.Kind == schema.Bool:
		return gen.Convert("bool", e.Type(t), src)
	case t.Kind == schema.String:
		return src + ` != ""`
	case t.Kind.IsInteger():
		return src + " != 0"
	case t.Kind.IsFloat(): // -0 equals 0, but must be written
		return fmt.Sprintf("math.%sbits(%s) != 0", title(t.Kind), gen.Convert(string(t.Kind), e.Type(t), src))
	case t.Kind == schema.Time, t.IsByteArray():
		return fmt.Sprintf("%s != (%s{})", src, e.Type(t))
	case t.Kind == schema.Opaque: // its state is hidden
		return "true"
	}
	if !e.zeros[t] {
		e.zeros[t] = true
		e.pending = append(e.pending, func() { e.presentFunction(t) })
	}
	return fmt.Sprintf("nonzero%s(&%s)", e.name(t), src)
}

func (e *emitter) presentFunction(t *schema.Type) {
	e.Line("func nonzero%s(v *%s) bool {", e.name(t), e.Type(t))
	var conditions []string
	for _, f := range t.Fields {
		conditions = append(conditions, e.present("v."+f.Name, f.Type))
	}
	switch {
	case t.Kind == schema.Array && t.Elem.Kind == schema.Opaque:
		e.Line("return true")
	case t.Kind == schema.Array:
		e.Line("for i := range v {\nif %s {\nreturn true\n}\n}\nreturn false", e.present("v[i]", t.Elem))
	case len(conditions) == 0:
		e.Line("return false")
	default:
		e.Line("return %s", strings.Join(conditions, " ||\n"))
	}
	e.Line("}\n")
}
