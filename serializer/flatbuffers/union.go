package flatbuffers

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// Each union is the one field of a table, since Go has no vectors of unions.
// The shape is that of the object API.
var unions = &gen.Unions{
	Wrap: func(_ []*gen.Field, held *gen.Wire) bool { return held.Record.Role == gen.Timestamp },
	Set: func(c gen.Case, value string) string {
		union := tableOf(c.Union)
		return fmt.Sprintf("dst.%s = &wire.%sT{Type: %s, Value: %s}", gen.UnionField, unionName(union), tag(union, c.Field), value)
	},
	Switch: func(*gen.File, *gen.Record) string {
		return fmt.Sprintf("if src.%s == nil {\nreturn nil\n}\nswitch src.%[1]s.Type {", gen.UnionField)
	},
	Get: func(c gen.Case) (clause, value string) {
		return tag(tableOf(c.Union), c.Field), fmt.Sprintf("src.%s.Value.(%s)", gen.UnionField, c.File.Wire(c.Wire))
	},
}

// tableOf undoes the renaming of a record for the object API.
func tableOf(object *gen.Record) *gen.Record {
	return &gen.Record{Name: strings.TrimSuffix(object.Name, "T")}
}

// unionName has an underscore within it, as the name of no table has.
func unionName(table *gen.Record) string { return table.Name + "_" + gen.UnionField }

// alias names a case. It lets two cases hold one table, and its prefix keeps it apart from NONE.
func alias(f *gen.Field) string { return "Is" + f.Name }

// tag returns the constant for a case.
func tag(table *gen.Record, f *gen.Field) string { return "wire." + unionName(table) + alias(f) }

func (c writer) union(r *gen.Record) {
	c.Line("var kind wire.%s\nvar value flatbuffers.UOffsetT\nvar err error", unionName(r))
	c.EachCase(r, gen.Deref("src"), "return 0, ", func(f *gen.Field, held string) {
		c.Line("kind = %s\nvalue, err = Write%s(w, %s)", tag(r, f), f.Wire.Elem.Record.Name, gen.Addr(held))
	})
	c.Line("wire.%sStart(b)\nwire.%[1]sAdd%[2]s(b, value)\nwire.%[1]sAdd%[2]sType(b, kind)", r.Name, gen.UnionField)
	c.Line("return wire.%sEnd(b), err", r.Name)
}

func (accessors) Which(c *builder.Code) string {
	c.Line("var value flatbuffers.Table\nif !src.%s(&value) {\nreturn nil\n}", gen.UnionField)
	return "src." + gen.UnionField + "Type()"
}

func (accessors) Case(union *gen.Record, f *gen.Field) string { return tag(union, f) }
