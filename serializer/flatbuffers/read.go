package flatbuffers

import (
	"fmt"

	"github.com/serbench/serbench/internal/gen"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// accessors are the methods that flatc gives a table. Those of a vector take an index.
type accessors struct{}

func method(at builder.Place) string { return at.Record + "." + at.Field.GoName }

func (accessors) Scalar(at builder.Place) string { return method(at) + "(" + at.Index + ")" }

func (a accessors) Bytes(_ *builder.Code, at builder.Place, kind schema.Kind) string {
	if kind == schema.Bytes {
		return method(at) + "Bytes()"
	}
	return a.Scalar(at)
}

func (accessors) Record(c *builder.Code, at builder.Place, r *gen.Record) (record, present string) {
	record = c.Var(at.Field, "Table")
	c.Line("var %s wire.%s", record, r.Name)
	if at.Index != "" {
		c.Line("%s(&%s, %s)", method(at), record, at.Index)
		return record, ""
	}
	return record, fmt.Sprintf("%s(&%s) != nil", method(at), record)
}

func (accessors) List(c *builder.Code, at builder.Place) (list, length, present string) {
	length = c.Var(at.Field, "Length")
	return "", length, fmt.Sprintf("%s := %sLength(); %[1]s > 0", length, method(at))
}
