package jx

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
)

// read prints statements that fill dst, which is zero, from d. They set err or
// return an error, and so must be the last to read in their function.
func (e *emitter) read(dst string, t *schema.Type, quoted bool) {
	if quoted || e.functions.Of(t) == "" {
		e.readInline(dst, t, quoted)
		return
	}
	e.Line("err = Read%s(%s, d)", e.functions.Of(t), gen.Addr(dst))
}

func (e *emitter) readInline(dst string, t *schema.Type, quoted bool) {
	switch {
	case isTime(t):
		e.readForm("(*time.Time)("+gen.Addr(dst)+")", schema.Text, "StrBytes")
	case slices.Contains(t.Forms, schema.JSON):
		e.readForm(dst, schema.JSON, "Raw")
	case slices.Contains(t.Forms, schema.Text):
		e.readForm(dst, schema.Text, "StrBytes")
	case t.Kind == schema.Opaque:
		e.readForm(dst, t.Forms[0], "Base64")
	case t.Kind.IsScalar() && quoted:
		e.Line("var text []byte")
		e.Check("text, err = d.StrBytes()")
		e.readScalar(dst, "jx.DecodeBytes(text)", t)
	case t.Kind.IsScalar():
		e.readScalar(dst, "d", t)
	case t.Kind == schema.Interface:
		e.Line("%s, err = readAny(d)", gen.Plainly(dst))
	case t.Kind == schema.Bytes:
		e.Line("%s, err = d.Base64()", gen.Plainly(dst))
	case t.Kind == schema.Array:
		e.readArray(dst, t)
	case t.Kind == schema.Struct:
		e.readStruct(dst, t)
	default:
		e.Line("if d.Next() == jx.Null {\nreturn d.Null()\n}")
		e.readPresent(dst, t, quoted)
	}
}

func (e *emitter) readPresent(dst string, t *schema.Type, quoted bool) {
	switch plain := gen.Plainly(dst); {
	case t.Kind == schema.Pointer:
		e.Line("%s = new(%s)", plain, e.Type(t.Elem))
		e.read(gen.Deref(dst), t.Elem, quoted)
	case t.Kind == schema.Map:
		e.readMap(dst, t)
	case jsontwin.IsBase64(t):
		e.Line("var data []byte\ndata, err = d.Base64()\n%s = make(%s, len(data))", plain, e.Type(t))
		e.Line("for i, b := range data {\n%s[i] = %s(b)\n}", dst, e.Type(t.Elem))
	default:
		name, done := e.Nest()
		defer done()
		e.Line("%s = %s{}\nerr = d.Arr(func(d *jx.Decoder) (err error) {", plain, e.Type(t))
		e.Line("%[1]s = append(%[1]s, *new(%[2]s))\n%[3]s := &%[4]s[len(%[1]s)-1]", plain, e.Type(t.Elem), name("element"), dst)
		e.read(gen.Deref(name("element")), t.Elem, false)
		e.Line("return err\n})")
	}
}

func (e *emitter) readForm(dst string, form schema.Form, method string) {
	_, unmarshal := form.Methods()
	e.Line("var form []byte")
	e.Check("form, err = d.%s()", method)
	e.Line("err = %s(form)", gen.Select(dst, unmarshal))
}

func (e *emitter) readScalar(dst, decoder string, t *schema.Type) {
	method, goType := primitive(t)
	if jsontwin.IsNumber(t) {
		method, goType = "Num", "jx.Num"
	}
	if goType == e.Type(t) {
		e.Line("%s, err = %s.%s()", gen.Plainly(dst), decoder, method)
		return
	}
	e.Line("{\nvar x %s\nx, err = %s.%s()\n%s = %s(x)\n}", goType, decoder, method, gen.Plainly(dst), e.Type(t))
}

// readArray skips elements that have no room, as encoding/json does.
func (e *emitter) readArray(dst string, t *schema.Type) {
	name, done := e.Nest()
	defer done()
	e.Line("%s := -1\nerr = d.Arr(func(d *jx.Decoder) (err error) {\n%[1]s++", name("i"))
	e.Line("if %s >= %d {\nreturn d.Skip()\n}", name("i"), t.Len)
	e.read(dst+"["+name("i")+"]", t.Elem, false)
	e.Line("return err\n})")
}

func (e *emitter) readMap(dst string, t *schema.Type) {
	name, done := e.Nest()
	defer done()
	key, value := name("key"), name("value")
	e.Line("%s = %s{}\nerr = d.ObjBytes(func(d *jx.Decoder, name []byte) (err error) {", gen.Plainly(dst), e.Type(t))
	e.Line("var %s %s\nvar %s %s", key, e.Type(t.Key), value, e.Type(t.Elem))
	switch {
	case t.Key.Kind == schema.String:
		e.Line("%s = %s(name)", key, e.Type(t.Key))
	case slices.Contains(t.Key.Forms, schema.Text):
		e.Check("err := %s.UnmarshalText(name)", key)
	default:
		e.readScalar(key, "jx.DecodeBytes(name)", t.Key)
		e.Line("if err != nil {\nreturn err\n}")
	}
	// A function of its own, since reading a null returns.
	e.Line("err = func() (err error) {")
	e.read(value, t.Elem, false)
	e.Line("return err\n}()\n%s[%s] = %s\nreturn err\n})", dst, key, value)
}

func (e *emitter) readStruct(dst string, t *schema.Type) {
	e.Line("err = d.ObjBytes(func(d *jx.Decoder, name []byte) (err error) {\nswitch string(name) {")
	for _, m := range jsontwin.MembersOf(t) {
		e.Line("case %q:", m.Key)
		e.read(m.In(dst, jsontwin.Allocating(e.File)), m.Type(), m.Quoted)
	}
	e.Line("default:\nerr = d.Skip()\n}\nreturn err\n})")
}
