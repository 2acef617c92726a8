package gogo

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// directDialect keeps each type as it lies in memory, wherever an option lets the plug-in take it so.
func directDialect() gen.Dialect {
	d := dialect()
	d.Twin, d.Time, d.StructPointers, d.Widen = true, true, false, nil
	d.Nests = func(parent schema.Kind, child *gen.Wire) bool {
		// A time stands wherever its Timestamp would.
		return child.Kind == schema.Time ||
			parent != schema.Pointer && child.Kind == schema.Pointer && child.Elem.Kind == schema.Time ||
			protoc.Dialect.Nests(parent, child)
	}
	return d
}

// afterDigit finds the letters that the plug-in makes capitals in a message's name.
var afterDigit = regexp.MustCompile(`[0-9][a-z]`)

func generateDirect(job *gen.Job) error {
	for _, r := range job.Records {
		r.GoName = afterDigit.ReplaceAllStringFunc(r.Name, strings.ToUpper)
	}
	pointToUnions(job.Layout)
	arrays := nameByteArrays(job.Layout)
	if err := compile(job, protoc.File{Options: noGetters + noStructs}, true); err != nil {
		return err
	}
	if err := writeArrayMethods(job, arrays); err != nil {
		return err
	}
	job.Records = append(job.Records, arrays...) // only now, as they are no messages
	if err := job.WriteTwins(gen.TwinStyle{Tag: func(*gen.Record, *gen.Field) string { return "" }, Union: declareOneof}); err != nil {
		return err
	}
	return job.WriteConverters()
}

// pointToUnions puts back the pointers that no option can spare: those within
// a oneof and the library's own messages, and the one that leaves out a nil interface.
func pointToUnions(l *gen.Layout) {
	for _, r := range slices.Concat(l.Records, l.Borrowed) {
		for _, f := range r.Fields {
			switch w := f.Wire; {
			case r.Role == gen.Union && (w.Record != nil || w.Kind == schema.Time):
				f.Wire = gen.Require(w)
			case r.Role == gen.Box && r.Package != "":
				w.Elem = gen.Require(w.Elem)
			case w.Record != nil && w.Record.Role == gen.Union:
				f.Wire = gen.Require(w)
				f.Wire.OmitsNil = true
			}
		}
	}
}

// declareOneof needs no more, since the plug-in declares the interface and the cases in any event.
func declareOneof(f *gen.File, r *gen.Record) {
	f.Line("type %s struct {\n%s is%[1]s_%[2]s\n}", r.GoName, gen.UnionField)
}

// customPrefix has an underscore, which no other record's name has.
const customPrefix = "Bytes_"

func isCustom(w *gen.Wire) bool {
	return w.Record != nil && strings.HasPrefix(w.Record.Name, customPrefix)
}

// nameByteArrays gives each length of byte array a type that can have the
// methods of a customtype, and returns those types.
func nameByteArrays(l *gen.Layout) []*gen.Record {
	var records []*gen.Record
	byLength := map[int]*gen.Record{}
	for w := range outsideOneofs(l) {
		t := w.Source
		if w.Kind != schema.Bytes || !t.IsByteArray() {
			continue
		}
		if byLength[t.Len] == nil {
			name := fmt.Sprint(customPrefix, t.Len)
			array := &gen.Wire{Kind: schema.Array, Source: t, Elem: &gen.Wire{Kind: schema.Uint8, Source: t.Elem}}
			fields := []*gen.Field{{Name: "Value", GoName: "Value", Wire: array}}
			byLength[t.Len] = &gen.Record{Name: name, GoName: name, Role: gen.Box, Source: t, Fields: fields}
			records = append(records, byLength[t.Len])
		}
		w.Kind, w.Record = schema.Struct, byLength[t.Len]
	}
	return records
}

const arrayMethods = `
func (a *%[1]s) Size() int { return len(a.Value) }

func (a *%[1]s) MarshalTo(data []byte) (int, error) { return copy(data, a.Value[:]), nil }

func (a *%[1]s) Unmarshal(data []byte) error {
	if n := len(data); n != len(a.Value) && n != 0 {
		return fmt.Errorf("got %%d bytes for an array of %%d", n, len(a.Value))
	}
	copy(a.Value[:], data)
	return nil
}`

func writeArrayMethods(job *gen.Job, arrays []*gen.Record) error {
	if len(arrays) == 0 {
		return nil
	}
	f := gen.NewFile(gen.WirePackage)
	for _, r := range arrays {
		f.Line(arrayMethods, r.GoName)
	}
	return job.Save(gen.WirePackage+"/arrays.go", f)
}
