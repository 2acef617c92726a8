package mus

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// serializer declares a mus.Serializer, given what prints the bodies of three
// of its methods. No row skips a value, so Skip only has to be right.
func (e *emitter) serializer(name string, t *schema.Type, size, marshal, unmarshal func()) {
	goType := e.Type(t)
	e.Line("var %s = %[1]sSer{}\n\ntype %[1]sSer struct{}\n", name)
	e.Line("func (%sSer) Size(v %s) (size int) {", name, goType)
	size()
	e.Line("return\n}\n\nfunc (%sSer) Marshal(v %s, bs []byte) (n int) {", name, goType)
	marshal()
	e.Line("return\n}\n\nfunc (%sSer) Unmarshal(bs []byte) (v %s, n int, err error) {", name, goType)
	unmarshal()
	e.Line("return\n}\n\nfunc (s %sSer) Skip(bs []byte) (n int, err error) {\n_, n, err = s.Unmarshal(bs)\nreturn\n}\n", name)
}

// A part is an expression within the value v.
type part struct {
	expr string
	wire *gen.Wire
}

// sequence declares the serializer of a type whose parts follow each other.
func (e *emitter) sequence(name string, t *schema.Type, parts []part) {
	each := func(format string) func() {
		return func() {
			for _, p := range parts {
				serializer, goType := e.carrier(p.wire)
				e.Line(format, serializer, gen.Convert(goType, e.Type(p.wire.Source), p.expr))
			}
		}
	}
	e.serializer(name, t, each("size += %s.Size(%s)"), each("n += %s.Marshal(%s, bs[n:])"), func() {
		for i, p := range parts {
			if i == 0 {
				e.Line("var used int")
			} else {
				e.Line("if err != nil {\nreturn\n}")
			}
			e.unmarshalPart(p)
			e.Line("n += used")
		}
	})
}

func (e *emitter) unmarshalPart(p part) {
	serializer, goType := e.carrier(p.wire)
	converted := gen.Convert(e.Type(p.wire.Source), goType, "x")
	if converted == "x" {
		e.Line("%s, used, err = %s.Unmarshal(bs[n:])", p.expr, serializer)
		return
	}
	e.Line("{\nvar x %s\nx, used, err = %s.Unmarshal(bs[n:])\n%s = %s\n}", goType, serializer, p.expr, converted)
}

// opaque declares the serializer of a type that marshals itself.
func (e *emitter) opaque(name string, t *schema.Type) {
	bytes := e.byKind[schema.Bytes].serializer
	e.serializer(name, t, func() {
		e.FormToSize("v", t)
		e.Line("size = %s.Size(form)", bytes)
	}, func() {
		e.Fail = "panic(failure{err})"
		e.Form("v", t)
		e.Line("n = %s.Marshal(form, bs)", bytes)
	}, func() {
		e.Fail = "return v, n, err"
		e.Line("form, n, err := %s.Unmarshal(bs)\nif err != nil {\nreturn\n}", bytes)
		e.FromBytes("v", "form", t)
	})
}

// oneof declares the serializer of an interface, which has a DTS for each of its concrete types.
func (e *emitter) oneof(name string, w *gen.Wire) {
	var typed []string
	for i, concrete := range w.Cases {
		typed = append(typed, e.construct("typed", "dts.New[%s](%d, %s)", e.Type(concrete.Source), i+1, e.exact(concrete)))
	}
	each := func(format, otherwise string) func() {
		return func() {
			e.Line("switch held := v.(type) {\ncase nil:")
			e.Line(format, "dts.DTMSer", "0")
			for i, concrete := range w.Cases {
				e.Line("case %s:", e.Type(concrete.Source))
				e.Line(format, typed[i], "held")
			}
			e.Line("default:\n%s\n}", otherwise)
		}
	}
	size := each("size = %s.Size(%s)", "// marshaling reports the error")
	e.serializer(name, w.Source, size, each("n = %s.Marshal(%s, bs)", "panic(undeclared(held))"), func() {
		e.Line("number, n, err := dts.DTMSer.Unmarshal(bs)\nif err != nil {\nreturn\n}\nvar used int\nswitch number {\ncase 0:")
		for i := range w.Cases {
			e.Line("case %d:\nv, used, err = %s.UnmarshalData(bs[n:])", i+1, typed[i])
		}
		e.Line("default:\n%s\n}\nn += used", `err = fmt.Errorf("no concrete type has the number %d", number)`)
	})
}
