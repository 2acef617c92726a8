package mus

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

func (p packages) backend(variant string) gen.Backend {
	return gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  manual.Dialect,
		Refuse:   gen.NeedsDeclaredTypes,
		Generate: p.generate,
		Adapters: []gen.Adapter{{
			Variant:    variant,
			EncodeFunc: "encode{{.Name}}",
			Decode:     "var err error\n*m, _, err = mus{{.Name}}.Unmarshal(data)",
		}},
	}
}

// An emitter prints what the library's documentation shows: a mus.Serializer
// for each struct, and a call of one of its constructors for each container.
type emitter struct {
	manual.Printer
	packages

	byKind  map[schema.Kind]primitive
	names   map[string]string // of the variables, by what each is for
	pending []func()          // prints those that have been used and not yet declared
}

func (p packages) generate(job *gen.Job) error {
	e := &emitter{packages: p, byKind: p.primitives(), names: map[string]string{}}
	e.File = job.NewFile(imports...)
	for _, r := range job.Records {
		e.record(r)
	}
	for i := 0; i < len(e.pending); i++ {
		e.pending[i]()
	}
	if err := job.Save("serializers.go", e.File); err != nil {
		return err
	}
	return job.Save("marshal.go", entryPoints(job))
}

// declare returns the variable for a purpose. The first time, it has its declaration printed later.
func (e *emitter) declare(prefix, purpose string, declaration func(name string)) string {
	key := prefix + " " + purpose
	if e.names[key] == "" {
		name := prefix + strconv.Itoa(len(e.names)+1)
		e.names[key] = name
		e.pending = append(e.pending, func() { declaration(name) })
	}
	return e.names[key]
}

// construct returns the variable that holds the result of one of the library's constructors.
func (e *emitter) construct(prefix, format string, args ...any) string {
	call := fmt.Sprintf(format, args...)
	return e.declare(prefix, call, func(name string) { e.Line("var %s = %s\n", name, call) })
}

// carrier returns the serializer for w, and the Go type that it takes, to which w's converts.
func (e *emitter) carrier(w *gen.Wire) (serializer, goType string) {
	t := w.Source
	switch {
	case w.Record != nil:
		return "mus" + w.Record.Name, e.Type(t)
	case t.Kind == schema.Opaque:
		return e.declare("form", e.Type(t), func(name string) { e.opaque(name, t) }), e.Type(t)
	case t.IsByteArray():
		return e.construct("array", "ord.NewArraySer[%s, byte](%s.Byte)", e.Type(t), e.arrays), e.Type(t)
	case t.Kind == schema.Array:
		return e.construct("array", "ord.NewArraySer[%s, %s](%s)", e.Type(t), e.Type(t.Elem), e.exact(w.Elem)), e.Type(t)
	case t.Kind == schema.Slice:
		return e.construct("slice", "ord.NewSliceSer[%s](%s)", e.Type(t.Elem), e.exact(w.Elem)), "[]" + e.Type(t.Elem)
	case t.Kind == schema.Pointer:
		return e.construct("pointer", "ord.NewPtrSer[%s](%s)", e.Type(t.Elem), e.exact(w.Elem)), "*" + e.Type(t.Elem)
	case t.Kind == schema.Map:
		key, elem := e.Type(t.Key), e.Type(t.Elem)
		return e.construct("pairs", "ord.NewMapSer[%s, %s](%s, %s)", key, elem, e.exact(w.Key), e.exact(w.Elem)), "map[" + key + "]" + elem
	}
	return e.byKind[w.Kind].serializer, e.byKind[w.Kind].goType
}

// exact returns a serializer for w's own type, as a constructor needs. A defined type gets one that converts.
func (e *emitter) exact(w *gen.Wire) string {
	if w.Kind == schema.Interface { // a map's key, which has no record
		return e.declare("oneof", e.Type(w.Source), func(name string) { e.oneof(name, w) })
	}
	serializer, goType := e.carrier(w)
	if gen.Convert(goType, e.Type(w.Source), "v") == "v" {
		return serializer
	}
	return e.declare("defined", e.Type(w.Source), func(name string) { e.sequence(name, w.Source, []part{{"v", w}}) })
}

func (e *emitter) record(r *gen.Record) {
	name := "mus" + r.Name
	switch {
	case r.Role == gen.Plain:
		var parts []part
		for _, f := range r.Fields {
			parts = append(parts, part{f.In("v"), f.Wire})
		}
		e.sequence(name, r.Source, parts)
	case r.Source.Kind == schema.Interface:
		e.oneof(name, r.Fields[0].Wire)
	default:
		e.sequence(name, r.Source, []part{{"v", r.Fields[0].Wire}})
	}
}
