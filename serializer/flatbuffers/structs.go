package flatbuffers

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/builder"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// rootSuffix names the table around a struct that is a root, since only a table can be one.
const rootSuffix = "Root"

// structs are the records that lie inline, with no vtable. All others are tables.
type structs map[*gen.Record]bool

// timeStructs returns the base row's one struct, which is its time.
func timeStructs(l *gen.Layout) structs {
	s := structs{}
	for _, r := range l.Records {
		s[r] = r.Role == gen.Timestamp
	}
	return s
}

// fixedStructs returns each record that holds only numbers and other such
// records, unless a union holds it. It puts a table around each that is a root.
func fixedStructs(l *gen.Layout) structs {
	cases, s := idl.CaseRecords(l), structs{}
	varies := func(f *gen.Field) bool { return !isNumber(f.Wire) && (!f.Wire.Required || !s.isStruct(f.Wire)) }
	for _, r := range l.Records {
		s[r] = r.Role == gen.Plain && len(r.Fields) > 0 && !cases[r] && !slices.ContainsFunc(r.Fields, varies)
	}
	for _, root := range l.Roots {
		if !s[root.Record] {
			continue
		}
		value := gen.Require(&gen.Wire{Kind: schema.Struct, Source: root.Source, Record: root.Record})
		root.Record = &gen.Record{
			Name: root.Name + rootSuffix, Role: gen.Box, Source: root.Source,
			Fields: []*gen.Field{{Name: "Value", Number: 1, Wire: value}},
		}
		l.Records = append(l.Records, root.Record)
	}
	return s
}

func (s structs) keyword(r *gen.Record) string {
	if s[r] {
		return "struct"
	}
	return "table"
}

func (s structs) isStruct(w *gen.Wire) bool { return w.Kind == schema.Pointer && s[w.Elem.Record] }

// isInline reports whether w lies in its table or vector, and not at an offset from it.
func (s structs) isInline(w *gen.Wire) bool {
	return isNumber(w) || s.isStruct(w) || w.Kind == schema.Pointer && isNumber(w.Elem)
}

func (s structs) alignment(w *gen.Wire) int {
	switch {
	case !s.isInline(w):
		return 4
	case s.isStruct(w):
		widest := 1
		for _, f := range w.Elem.Record.Fields {
			widest = max(widest, s.alignment(f.Wire))
		}
		return widest
	case w.Kind == schema.Pointer:
		return s.alignment(w.Elem)
	}
	return widths[w.Kind]
}

var widths = map[schema.Kind]int{
	schema.Bool: 1, schema.Int8: 1, schema.Uint8: 1, schema.Int16: 2, schema.Uint16: 2,
	schema.Int32: 4, schema.Uint32: 4, schema.Float32: 4, schema.Int64: 8, schema.Uint64: 8, schema.Float64: 8,
}

// createStruct returns the call that writes the struct which w points to.
func (c writer) createStruct(src string, w *gen.Wire) string {
	return "wire.Create" + w.Elem.Record.Name + "(b, " + strings.Join(c.numbers(src, w), ", ") + ")"
}

// numbers returns those of a struct and of the structs within it, in order.
func (c writer) numbers(src string, w *gen.Wire) (numbers []string) {
	src = builder.Target(src, w)
	if w.Elem.Record.Role == gen.Timestamp {
		seconds, nanos := c.Instant(src, w.Elem.Source)
		return []string{seconds, nanos}
	}
	for _, f := range w.Elem.Record.Fields {
		if value := gen.Select(src, f.Source.Name); isNumber(f.Wire) {
			numbers = append(numbers, c.Leaf(value, f, f.Wire))
		} else {
			numbers = append(numbers, c.numbers(value, f.Wire)...)
		}
	}
	return numbers
}
