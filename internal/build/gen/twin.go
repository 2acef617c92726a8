package gen

import (
	"go/token"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// TwinFile is where [Job.WriteTwins] declares the twins, within the wire folder.
const TwinFile = "types.go"

// A TwinStyle is what a generator wants to see in the types that it reads. Only Tag is required.
type TwinStyle struct {
	Directives func(*File) // prints the comments that precede the types
	Comment    string      // precedes each type
	Embed      bool        // an embedded struct stays embedded, and is not made a named field

	// WrapScalars is for a generator that takes no "type Box string". Such a box is made a struct.
	WrapScalars bool

	// File names each type's file, for a generator that must not see two at once. The default is [TwinFile].
	File func(*Record) string

	// Marker declares a field of no size to come first in a struct, or returns "".
	Marker func(*Record) string

	// Before declares fields of no size to come before a field, each with its line end, or returns "".
	Before func(*Record, *Field) string

	// Union prints the declarations for a union. The default is a struct with a field for each case.
	Union func(*File, *Record)

	// Tag returns a field's tag, usually from [Field.Tag].
	Tag func(*Record, *Field) string
}

// WriteTwins declares the wire types for a generator that adds methods. On
// the user's own type, those would take over other rows: a generated
// MarshalJSON is what encoding/json would call.
func (j *Job) WriteTwins(style TwinStyle) error {
	files := map[string]*File{}
	for _, r := range j.Records {
		name := TwinFile
		if style.File != nil {
			name = style.File(r)
		}
		if files[name] == nil {
			if files[name] = NewFile(WirePackage); style.Directives != nil {
				style.Directives(files[name])
			}
		}
		j.writeTwin(files[name], r, style)
	}
	for name, f := range files {
		if err := j.Save(WirePackage+"/"+name, f); err != nil {
			return err
		}
	}
	return nil
}

func (j *Job) writeTwin(f *File, r *Record, style TwinStyle) {
	if style.WrapScalars && r.Role == Box && r.Fields[0].Wire.Kind.IsScalar() {
		r.Fields[0].GoName = wrappedScalar
	}
	f.Line("%s", strings.TrimSuffix("\n"+style.Comment, "\n"))
	switch {
	case r.Role == Union && style.Union != nil:
		style.Union(f, r)
	case j.isDefinedBox(r):
		f.Line("type %s %s", r.GoName, f.Wire(r.Fields[0].Wire))
	default:
		j.writeTwinStruct(f, r, style)
	}
}

// wrappedScalar names the field of a box that must stay a struct.
const wrappedScalar = "V"

func (j *Job) writeTwinStruct(f *File, r *Record, style TwinStyle) {
	f.Line("type %s struct {", r.GoName)
	if style.Marker != nil && style.Marker(r) != "" {
		f.Line("%s", style.Marker(r))
	}
	var lines []string
	bySource := map[*schema.Field]string{}
	for _, field := range r.Fields {
		embedded := style.Embed && embed(r, field)
		line := FieldDeclaration(field.GoName, f.Wire(field.Wire), style.Tag(r, field), embedded)
		if style.Before != nil {
			line = style.Before(r, field) + line
		}
		lines, bySource[field.Source] = append(lines, line), line
	}
	if r.Role == Plain && HasGaps(r.Source) && j.castable(wireOf(r)) {
		f.Line("// Blanks keep the layout of the original, which has fields that are left out.")
		lines = LaidOut(r.Source, func(source *schema.Field) string { return bySource[source] })
	}
	for _, line := range lines {
		f.Line("%s", line)
	}
	f.Line("}")
}

// embed gives an embedded struct the name of its twin type, if that is free in r.
func embed(r *Record, field *Field) bool {
	inner := field.embedded()
	if inner == nil || slices.ContainsFunc(r.Fields, func(other *Field) bool { return other != field && other.GoName == inner.GoName }) {
		return false
	}
	field.GoName = inner.GoName
	return true
}

// embedded returns the record of an embedded struct, or nil.
func (f *Field) embedded() *Record {
	w := f.Wire
	if w.Kind == schema.Pointer && !w.Verbatim {
		w = w.Elem
	}
	if f.Source == nil || !f.Source.Embedded || w.Record == nil || w.Record.Role != Plain {
		return nil
	}
	return w.Record
}

// Nameable reports whether a generator that reflects on a twin can spell t in
// its output. It sees through an [Alias], and garbles type arguments.
func Nameable(t *schema.Type) bool {
	return token.IsExported(t.Name) && !strings.Contains(t.Name, "[")
}

// Structs returns the records whose twins are structs.
func (l *Layout) Structs() []*Record {
	return slices.DeleteFunc(slices.Clone(l.Records), l.isDefinedBox)
}

func wireOf(r *Record) *Wire { return &Wire{Kind: schema.Struct, Source: r.Source, Record: r} }

func (l *Layout) isDefinedBox(r *Record) bool {
	if r.Role != Box || !l.dialect.DefinedBoxes || r.Fields[0].GoName == wrappedScalar {
		return false
	}
	w := r.Fields[0].Wire
	return !w.Verbatim && w.Kind != schema.Time && w.Kind != schema.Pointer && w.Record == nil
}
