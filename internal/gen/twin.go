package gen

import (
	"slices"

	"github.com/serbench/serbench/internal/schema"
)

// TwinFile is where [Job.WriteTwins] declares the twins, within the wire folder.
const TwinFile = "types.go"

// A TwinStyle is what a generator wants to see in the types that it reads.
type TwinStyle struct {
	Directives string // comment lines that precede the types
	Embed      bool   // an embedded struct stays embedded, and is not made a named field

	// Tag returns a field's tag. The field's Name differs from that of its
	// Source if the generator could not take it, and the tag should undo that.
	Tag func(*Record, *Field) string
}

// WriteTwins declares the wire types for a generator that adds methods. On
// the user's own type, those would take over other rows: a generated
// MarshalJSON is what encoding/json would call.
func (j *Job) WriteTwins(style TwinStyle) error {
	f := NewFile(WirePackage)
	f.Line("%s\n", style.Directives)
	for _, r := range j.Records {
		if j.isDefinedBox(r) {
			f.Line("type %s %s\n", r.GoName, f.Wire(r.Fields[0].Wire))
		} else {
			j.writeTwinStruct(f, r, style)
		}
	}
	return j.Save(WirePackage+"/"+TwinFile, f)
}

func (j *Job) writeTwinStruct(f *File, r *Record, style TwinStyle) {
	padded := r.Role == Plain && hasGaps(r.Source) && j.castable(wireOf(r))
	f.Line("type %s struct {", r.GoName)
	if padded {
		f.Line("_ [0]uint%d // aligns it as the original; other blanks stand for omitted fields", 8*r.Source.Align)
	}
	end := 0
	pad := func(offset int) {
		if padded && offset > end {
			f.Line("_ [%d]byte", offset-end)
		}
	}
	for _, field := range r.Fields {
		embedded := false
		if source := field.Source; source != nil {
			pad(source.Offset)
			end = source.Offset + source.Type.Size
			embedded = style.Embed && source.Embedded && embed(r, field)
		}
		f.Line("%s", FieldDeclaration(field.GoName, f.Wire(field.Wire), style.Tag(r, field), embedded))
	}
	if padded {
		pad(r.Source.Size)
	}
	f.Line("}\n")
}

// embed gives a field the name of its twin type, if it has one that is free in r.
func embed(r *Record, field *Field) bool {
	w := field.Wire
	if w.Kind == schema.Pointer && !w.Verbatim {
		w = w.Elem
	}
	if w.Record == nil || w.Record.Role != Plain ||
		slices.ContainsFunc(r.Fields, func(other *Field) bool { return other != field && other.GoName == w.Record.GoName }) {
		return false
	}
	field.GoName = w.Record.GoName
	return true
}

func hasGaps(t *schema.Type) bool {
	return len(t.Omitted) > 0 || slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return len(f.Index) > 1 })
}

func wireOf(r *Record) *Wire { return &Wire{Kind: schema.Struct, Source: r.Source, Record: r} }

func (l *Layout) isDefinedBox(r *Record) bool {
	if r.Role != Box || !l.dialect.DefinedBoxes {
		return false
	}
	w := r.Fields[0].Wire
	return !w.Verbatim && w.Kind != schema.Time && w.Kind != schema.Pointer && w.Record == nil
}

// castable reports whether w is a twin that lies in memory as its source does.
func (l *Layout) castable(w *Wire) bool {
	return l.dialect.Twin && w.every(func(w *Wire) bool {
		if w.Record != nil {
			return w.Record.Role == Plain || w.Record.Role == Box
		}
		return w.Kind == w.Source.Kind && !w.Required
	}, map[*Record]bool{})
}

// assignable reports whether Go itself converts between w and its source.
func assignable(w *Wire) bool {
	same := func(inner *Wire) bool {
		return inner == nil || inner.Verbatim || assignable(inner) && inner.Kind == inner.Source.Kind && isPredeclared(inner.Source)
	}
	if w.Verbatim || w.Source.Kind.IsScalar() && w.Kind.IsScalar() {
		return true
	}
	return w.Record == nil && !w.Required && w.Kind == w.Source.Kind && same(w.Key) && same(w.Elem)
}

func isPredeclared(t *schema.Type) bool {
	return t.Name == "" || t.PkgPath == "time" && t.Name == "Time"
}
