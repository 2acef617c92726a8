package cbor

import (
	"reflect"
	"strconv"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// withArrays makes c work on a tagged twin of the type: the library writes a
// struct as an array only if the struct's declaration says so.
func withArrays(c codec.Codec, r setup.Request) codec.Codec {
	tags := tagger{open: map[reflect.Type]bool{}}
	c = twin.Cast(c, tags.tagged(r.Type))
	if len(r.Concrete) > 0 {
		c.Warning = "structs inside an interface were written as maps; tag them by hand to measure arrays throughout"
	} else if tags.recursive != nil {
		c.Warning = "where " + tags.recursive.String() + " lies within itself, its structs were written as maps; tag them by hand to measure arrays throughout"
	}
	return c
}

var toArray = reflect.StructField{Name: "_", PkgPath: "cbor", Type: reflect.TypeFor[struct{}](), Tag: `cbor:",toarray"`}

type tagger struct {
	open      map[reflect.Type]bool
	recursive reflect.Type // package reflect cannot make a type that refers to itself
}

// tagged returns a type laid out as t, whose structs have the toarray tag.
func (g *tagger) tagged(t reflect.Type) reflect.Type {
	if g.open[t] {
		g.recursive = t
		return t
	}
	if limit.HasHook(t, hooks...) {
		return t
	}
	g.open[t] = true
	defer delete(g.open, t)

	switch t.Kind() {
	case reflect.Pointer:
		return reflect.PointerTo(g.tagged(t.Elem()))
	case reflect.Slice:
		return reflect.SliceOf(g.tagged(t.Elem()))
	case reflect.Array:
		return reflect.ArrayOf(t.Len(), g.tagged(t.Elem()))
	case reflect.Map:
		return reflect.MapOf(t.Key(), g.tagged(t.Elem()))
	case reflect.Struct:
		fields := []reflect.StructField{toArray}
		for i := range t.NumField() { // Type.Fields would need Go 1.26
			fields = append(fields, g.taggedField(t.Field(i)))
		}
		return reflect.StructOf(fields)
	}
	return t
}

func (g *tagger) taggedField(f reflect.StructField) reflect.StructField {
	promotes := f.Anonymous && (f.Type.Kind() == reflect.Struct ||
		f.IsExported() && f.Type.Kind() == reflect.Pointer && f.Type.Elem().Kind() == reflect.Struct)
	if promotes && !f.IsExported() { // StructOf embeds only under an exported name
		f.Name, f.PkgPath = "Embedded"+strconv.Itoa(f.Index[0])+f.Name, ""
	}
	declared := f.Type
	if f.IsExported() {
		f.Type = g.tagged(f.Type)
	} else {
		f.PkgPath = toArray.PkgPath // StructOf wants all unexported fields in one package
	}
	f.Anonymous = promotes && f.Type != declared
	return f
}
