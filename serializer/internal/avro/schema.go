// Package avro derives the Avro schemas that the Avro libraries share, so that
// each reads the other's bytes, and has what else their back ends share.
package avro

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

const timestamp = "timestamp-micros"

// unionField is the one field of the record around a union.
var unionField = gen.Snake(gen.UnionField)

var builtIn = map[schema.Kind]string{
	schema.Bool: "boolean", schema.Float32: "float", schema.Float64: "double", schema.String: "string", schema.Bytes: "bytes",
	schema.Int8: "int", schema.Int16: "int", schema.Int32: "int", schema.Uint8: "int", schema.Uint16: "int",
	schema.Int: "long", schema.Int64: "long", schema.Uint32: "long",
	schema.Slice: "array", schema.Map: "map", schema.Time: "long." + timestamp,
}

// FixedSize returns the size of the fixed type that carries w, or 0 if another type does.
func FixedSize(w *gen.Wire) int {
	switch {
	case w.Kind == schema.Uint64:
		return 8
	case w.Record == nil && w.Source.IsByteArray():
		return w.Source.Len
	}
	return 0
}

// TypeName returns the name that tells w from the other members of a union.
func TypeName(w *gen.Wire) string {
	if w.Record != nil {
		return w.Record.Name
	}
	if size := FixedSize(w); size > 0 {
		return fmt.Sprintf("fixed%d", size) // no record's name starts in lower case
	}
	return builtIn[w.Kind]
}

// FieldName returns the name of a field in the schema.
func FieldName(f *gen.Field) string { return gen.Snake(f.Name) }

// writeSchemas writes a schema file for each root, and declares its text as the variable NAMESchema.
func writeSchemas(job *gen.Job) error {
	f := job.NewFile()
	for _, root := range job.Roots {
		described := declared{}.describe(&gen.Wire{Kind: schema.Struct, Record: root.Record})
		compact, err := json.Marshal(described)
		if err != nil {
			return err
		}
		f.Line("// %sSchema is the Avro schema of %[1]s.\nvar %[1]sSchema = %#[2]q\n", root.Name, compact)
		var text bytes.Buffer
		if err := json.Indent(&text, append(compact, '\n'), "", "  "); err != nil {
			return err
		}
		if err := job.WriteFile(gen.WirePackage+"/"+root.Name+".avsc", text.Bytes()); err != nil {
			return err
		}
	}
	return job.Save("schemas.go", f)
}

// A complexType is a record, a fixed, an array, a map or a time.
type complexType struct {
	Type   string  `json:"type"`
	Name   string  `json:"name,omitzero"`
	Size   int     `json:"size,omitzero"`
	Items  any     `json:"items,omitzero"`
	Values any     `json:"values,omitzero"`
	Fields []field `json:"fields,omitzero"`

	Logical string `json:"logicalType,omitzero"`
}

type field struct {
	Name string `json:"name"`
	Type any    `json:"type"`
}

// declared has the named types that a schema has spelled out. Later uses give only the name.
type declared map[string]bool

func (d declared) describe(w *gen.Wire) any {
	switch name := TypeName(w); {
	case d[name]:
		return name
	case w.Record != nil:
		d[name] = true
		return complexType{Type: "record", Name: name, Fields: d.fields(w.Record)}
	case w.Kind == schema.Time:
		return complexType{Type: "long", Logical: timestamp}
	case FixedSize(w) > 0:
		d[name] = true
		return complexType{Type: "fixed", Name: name, Size: FixedSize(w)}
	case w.Kind == schema.Pointer:
		return []any{"null", d.describe(w.Elem)}
	case w.Kind == schema.Slice:
		return complexType{Type: name, Items: d.describe(w.Elem)}
	case w.Kind == schema.Map:
		return complexType{Type: name, Values: d.describe(w.Elem)}
	default:
		return name
	}
}

// fields are in the order of their numbers, since Avro knows them by position.
// The record's own stay as declared, so that its twin lies in memory as its source does.
func (d declared) fields(r *gen.Record) []field {
	if r.Role == gen.Union {
		cases := []any{"null"}
		for _, f := range r.Fields {
			cases = append(cases, d.describe(f.Wire))
		}
		return []field{{unionField, cases}}
	}
	fields := []field{}
	for _, f := range slices.SortedFunc(slices.Values(r.Fields), func(a, b *gen.Field) int { return cmp.Compare(a.Number, b.Number) }) {
		fields = append(fields, field{FieldName(f), d.describe(f.Wire)})
	}
	return fields
}
