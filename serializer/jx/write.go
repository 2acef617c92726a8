package jx

import (
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
)

// write prints statements that write src to w. Quoted is the tag's option "string".
func (e *emitter) write(src string, t *schema.Type, quoted bool) {
	if quoted || e.functions.Of(t) == "" {
		e.writeInline(src, t, quoted)
		return
	}
	e.Check("err := Write%s(%s, w)", e.functions.Of(t), gen.Addr(src))
}

func (e *emitter) writeInline(src string, t *schema.Type, quoted bool) {
	switch {
	case isTime(t):
		e.Check("err := writeTime(%s, w)", gen.Convert("time.Time", e.Type(t), src))
	case slices.Contains(t.Forms, schema.JSON):
		e.writeForm(src, schema.JSON, "Raw")
	case slices.Contains(t.Forms, schema.Text):
		e.writeForm(src, schema.Text, "ByteStr")
	case t.Kind == schema.Opaque:
		e.writeForm(src, t.Forms[0], "Base64")
	case t.Kind.IsScalar():
		e.writeScalar(src, t, quoted)
	case t.Kind == schema.Interface:
		e.Check("err := writeAny(%s, w)", gen.Plainly(src))
	case t.Kind == schema.Bytes:
		e.Line("w.Base64(%s)", gen.Plainly(src))
	case t.Kind == schema.Array:
		e.writeList(src, t)
	case t.Kind == schema.Struct:
		e.writeStruct(src, t)
	default:
		e.Line("if %s == nil {\nw.Null()\n} else {", gen.Plainly(src))
		e.writePresent(src, t, quoted)
		e.Line("}")
	}
}

func (e *emitter) writePresent(src string, t *schema.Type, quoted bool) {
	switch {
	case t.Kind == schema.Pointer:
		e.write(gen.Deref(src), t.Elem, quoted)
	case t.Kind == schema.Map:
		e.writeMap(src, t)
	case jsontwin.IsBase64(t):
		e.Line("data := make([]byte, len(%s))\nfor i, b := range %[1]s {\ndata[i] = byte(b)\n}\nw.Base64(data)", gen.Plainly(src))
	default:
		e.writeList(src, t)
	}
}

func (e *emitter) writeForm(src string, form schema.Form, method string) {
	marshal, _ := form.Methods()
	e.Line("{\nform, err := %s()\nif err != nil {\nreturn err\n}\nw.%s(form)\n}", gen.Select(src, marshal), method)
}

func (e *emitter) writeScalar(src string, t *schema.Type, quoted bool) {
	method, goType := primitive(t)
	value := gen.Convert(goType, e.Type(t), src)
	if jsontwin.IsNumber(t) {
		method, value = "RawStr", `cmp.Or(`+value+`, "0")`
	}
	switch {
	case !quoted:
		e.Line("w.%s(%s)", method, value)
	case method == "Str":
		e.Line("{\nvar inner jx.Writer\ninner.Str(%s)\nw.ByteStr(inner.Buf)\n}", value)
	default:
		e.Line("w.RawStr(`\"`)\nw.%s(%s)\nw.RawStr(`\"`)", method, value)
	}
}

func (e *emitter) writeList(src string, t *schema.Type) {
	name, done := e.Nest()
	defer done()
	e.Line("w.ArrStart()\nfor %s := range %s {\nif %[1]s > 0 {\nw.Comma()\n}", name("i"), gen.Plainly(src))
	e.write(src+"["+name("i")+"]", t.Elem, false)
	e.Line("}\nw.ArrEnd()")
}

func (e *emitter) writeMap(src string, t *schema.Type) {
	name, done := e.Nest()
	defer done()
	key, value := name("key"), name("value")
	e.Line("w.ObjStart()\n%s := len(w.Buf)\nfor %s, %s := range %s {", name("start"), key, value, gen.Plainly(src))
	e.Line("if len(w.Buf) > %s {\nw.Comma()\n}", name("start"))
	switch {
	case t.Key.Kind == schema.String: // as encoding/json writes it, whatever its methods
		e.Line("w.Str(%s)", gen.Convert("string", e.Type(t.Key), key))
	case slices.Contains(t.Key.Forms, schema.Text):
		e.writeForm(key, schema.Text, "ByteStr")
	default:
		e.writeScalar(key, t.Key, true)
	}
	e.Line("w.RawStr(`:`)")
	e.write(value, t.Elem, false)
	e.Line("}\nw.ObjEnd()")
}

// writeStruct writes each key as a constant, with its comma once an earlier member is sure to be there.
func (e *emitter) writeStruct(src string, t *schema.Type) {
	e.Line("w.ObjStart()")
	sure := false
	for i, m := range jsontwin.MembersOf(t) {
		var conditions []string
		field := m.In(src, func(pointer string, _ *schema.Type) { conditions = append(conditions, pointer+" != nil") })
		conditions = append(conditions, e.conditions(field, m)...)
		if conditions != nil {
			e.Line("if %s {", strings.Join(conditions, " && "))
		}
		var key jx.Writer
		if sure {
			key.Comma()
		} else if i > 0 {
			e.Line("if w.Buf[len(w.Buf)-1] != '{' {\nw.Comma()\n}")
		}
		key.FieldStart(m.Key)
		e.Line("w.RawStr(%#q)", key.Buf)
		e.write(field, m.Type(), m.Quoted)
		if conditions != nil {
			e.Line("}")
		}
		sure = sure || conditions == nil
	}
	e.Line("w.ObjEnd()")
}

// conditions returns those under which omitempty and omitzero let a field be written.
func (e *emitter) conditions(src string, m jsontwin.Member) (conditions []string) {
	t := m.Type()
	if m.OmitEmpty && notEmpty(src, t) != "" {
		conditions = append(conditions, notEmpty(src, t))
	}
	switch {
	case !m.OmitZero:
	case t.Kind == schema.Time && t.PkgPath == "time":
		conditions = append(conditions, "!"+src+".IsZero()")
	case t.Name == "" && t.Kind.IsScalar():
		conditions = append(conditions, notEmpty(src, t))
	case t.Name == "" && (t.Kind == schema.Slice || t.Kind == schema.Bytes || t.Kind == schema.Map):
		conditions = append(conditions, src+" != nil")
	default:
		conditions = append(conditions, "!isZero(&"+src+")")
	}
	return slices.Compact(conditions)
}

// notEmpty returns "" for a type that is never empty.
func notEmpty(src string, t *schema.Type) string {
	switch {
	case t.Kind == schema.Bool:
		return "bool(" + src + ")"
	case t.Kind.IsInteger(), t.Kind.IsFloat():
		return src + " != 0"
	case t.Kind == schema.Pointer, t.Kind == schema.Interface:
		return src + " != nil"
	case t.Kind == schema.String, t.Elem != nil:
		return "len(" + src + ") > 0"
	}
	return ""
}
