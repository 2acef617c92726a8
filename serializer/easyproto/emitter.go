package easyproto

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protocode"
)

// A call is what the library's methods for one of protobuf's types are named after, and the Go type that they take.
type call struct{ name, goType string }

var calls = map[string]call{
	"int32": {"Int64", "int64"}, "int64": {"Int64", "int64"}, "uint32": {"Uint32", "uint32"}, "uint64": {"Uint64", "uint64"},
	"bool": {"Bool", "bool"}, "float": {"Float", "float32"}, "double": {"Double", "float64"},
	"string": {"String", "string"}, "bytes": {"Bytes", "[]byte"},
	"sint32": {"Sint32", "int32"}, "sfixed32": {"Sfixed32", "int32"}, "fixed32": {"Fixed32", "uint32"},
	"sint64": {"Sint64", "int64"}, "sfixed64": {"Sfixed64", "int64"}, "fixed64": {"Fixed64", "uint64"},
}

const helpers = `
func wrongType(field uint32) error { return fmt.Errorf("field %d does not hold a value of its type", field) }`

type emitter struct {
	protocode.Emitter
	clones bool // the decoded value owns its strings and bytes
}

func generate(job *gen.Job, clones bool) error {
	if err := writeFunctions(job, clones, nil); err != nil {
		return err
	}
	return protoc.WriteSchema(job, nil)
}

func writeFunctions(job *gen.Job, clones bool, declared protocode.Declared) error {
	e := &emitter{protocode.Emitter{Declared: declared}, clones}
	e.File = job.NewFile(module)
	e.EachMessage(job, e.functions)
	for _, root := range job.Roots {
		if root.Peek != nil {
			e.peek(root)
		}
	}
	e.Line("%s", helpers)
	return job.Save("marshal.go", e.File)
}

func (e *emitter) callOf(w *gen.Wire) call { return calls[e.ProtoType(w)] }

// takesAsIs reports whether the library's calls for packed numbers take a list without converting it.
func (e *emitter) takesAsIs(list *gen.Wire) bool {
	return e.GoType(list.Elem) == e.callOf(list.Elem).goType
}

func (e *emitter) functions(r *gen.Record, goType string) {
	e.Line("// %s appends v's fields to mm.", e.Function("Marshal", r))
	e.Line("func %s(v *%s, mm *easyproto.MessageMarshaler) error {", e.Function("Marshal", r), goType)
	e.Write(writer{e}, r)
	e.Line("return nil\n}\n")

	e.Line("// %s fills the zero value at v from all of bs.", e.Function("Unmarshal", r))
	e.Line("func %s(v *%s, bs []byte) error {", e.Function("Unmarshal", r), goType)
	e.Read(reader{e}, r)
	e.Line("return nil\n}\n")
}

// peek takes the first field of each number on the path, as the library's getters do.
func (e *emitter) peek(root *gen.RootRecord) {
	var path []protocode.Slot
	record, dst := root.Record, "v"
	for _, source := range root.Peek {
		f := record.Fields[slices.IndexFunc(record.Fields, func(f *gen.Field) bool { return f.Source == source })]
		dst += "." + source.Name
		path = append(path, e.SlotOf(f, dst))
		record = f.Wire.Bare().Record
	}
	last := path[len(path)-1]
	e.Line("// Peek%s sets only %s.\nfunc Peek%[1]s(v *%[3]s, bs []byte) error {", root.Name, dst, e.Type(root.Type))
	e.Line("%s = *new(%s)", dst, e.GoType(last.Wire))
	for _, outer := range path[:len(path)-1] {
		e.Line("{\nview, _, err := easyproto.GetMessageData(bs, %d)\nif err != nil {\nreturn err\n}\nbs = view\n}", outer.Number)
	}
	if last.Wire.Kind == schema.Slice || last.Wire.Kind == schema.Map {
		e.ReadSlots(reader{e}, []protocode.Slot{last})
	} else {
		e.Line("var fc easyproto.FieldContext\nif found, err := fc.FieldByNum(bs, %d); !found {\nreturn err\n}", last.Number)
		e.ReadValue(reader{e}, dst, last.Wire)
	}
	e.Line("return nil\n}\n")
}
