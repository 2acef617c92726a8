package flatbuffers

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// accessors are the methods that flatc gives a table. Those of a vector take an index.
type accessors struct {
	slots map[*gen.Field]int // where a vtable has each field's offset
}

const hasSource = `// has tells an empty vector from none, which the generated accessors do not.
func has(table flatbuffers.Table, slot flatbuffers.VOffsetT) bool { return table.Offset(slot) != 0 }`

func writeReaders(job *gen.Job) error {
	f := job.NewFile(library)
	f.Line("%s", hasSource)
	if err := job.Save("has.go", f); err != nil {
		return err
	}
	a := accessors{slots: map[*gen.Field]int{}}
	for _, r := range job.Records {
		for i, slot := range r.Slots() {
			a.slots[slot.Field] = 4 + 2*i // after the vtable's size and the table's
		}
	}
	return builder.WriteReaders(job, a, library)
}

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
	if at.Field.Case != nil {
		c.Line("%s.Init(value.Bytes, value.Pos)", record)
		return record, ""
	}
	if at.Index != "" {
		c.Line("%s(&%s, %s)", method(at), record, at.Index)
		return record, ""
	}
	return record, fmt.Sprintf("%s(&%s) != nil", method(at), record)
}

func (a accessors) List(c *builder.Code, at builder.Place) (list, length, present string) {
	length = c.Var(at.Field, "Length")
	present = fmt.Sprintf("%s := %sLength(); %[1]s > 0", length, method(at))
	if at.Field.Wire.Source.Kind != schema.Array {
		present += fmt.Sprintf(" || has(%s.Table(), %d)", at.Record, a.slots[at.Field])
	}
	return "", length, present
}
