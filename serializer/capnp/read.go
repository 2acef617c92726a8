package capnp

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// accessors are the methods of a generated struct and of the library's lists.
type accessors struct{}

// getter returns the call that reads a place; form is "Bytes" for a string's own bytes.
func getter(at builder.Place, form string) string {
	if at.Index != "" {
		return at.List + "." + form + "At(" + at.Index + ")"
	}
	return at.Record + "." + at.Field.GoName + form + "()"
}

func (accessors) Scalar(at builder.Place) string { return getter(at, "") }

func (accessors) Bytes(c *builder.Code, at builder.Place, kind schema.Kind) string {
	form := ""
	if kind == schema.String {
		form = "Bytes"
	}
	return c.Fetch(c.Var(at.Field, "Bytes"), "%s", getter(at, form))
}

func (accessors) Record(c *builder.Code, at builder.Place, _ *gen.Record) (record, present string) {
	record = c.Var(at.Field, "Struct")
	if at.Index != "" {
		c.Line("%s := %s", record, getter(at, ""))
		return record, ""
	}
	return c.Fetch(record, "%s", getter(at, "")), record + ".IsValid()"
}

func (accessors) List(c *builder.Code, at builder.Place) (list, length, present string) {
	list = c.Fetch(c.Var(at.Field, "List"), "%s", getter(at, ""))
	return list, list + ".Len()", list + ".IsValid()"
}

func (accessors) Which(*builder.Code) string { return "src.Which()" }

func (accessors) Case(union *gen.Record, f *gen.Field) string {
	return "wire." + union.Name + "_Which_" + gen.LowerCamel(f.Name)
}
