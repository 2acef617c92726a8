package gogo

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

const typesPackage = module + "/types"

var plugin = protoc.Plugin{
	Tool:      "protoc-gen-gogofaster",
	Parameter: "Mgoogle/protobuf/timestamp.proto=" + typesPackage + ",Mgoogle/protobuf/struct.proto=" + typesPackage,
	Module:    module,
}

// dialect has the shapes of protobuf's own, so that both give the same bytes.
func dialect() gen.Dialect {
	d := protoc.Dialect
	d.TimestampPackage, d.Unions = typesPackage, protoc.Oneofs(typesPackage)
	d.FieldWords.Reserved = []string{
		"Reset", "String", "GoString", "Descriptor", "ProtoMessage", "Size", "ProtoSize", "Equal", "VerboseEqual",
		"Marshal", "MarshalTo", "MarshalToSizedBuffer", "Unmarshal", "ExtensionRangeArray", "ExtensionMap",
	}
	return d
}

// The options of a file.
const (
	noGetters = "\noption (gogoproto.goproto_getters_all) = false;"
	noStructs = "\noption (gogoproto.typedecl_all) = false;"
	stable    = "\noption (gogoproto.stable_marshaler_all) = true;"
)

func generator(file protoc.File) func(*gen.Job) error {
	return func(job *gen.Job) error {
		for w := range outsideOneofs(job.Layout) {
			if !w.OmitsNil {
				*w = *w.Bare() // nullable=false holds a struct by value
			}
		}
		if err := compile(job, file, false); err != nil {
			return err
		}
		return job.WriteConverters()
	}
}

// outsideOneofs yields the wires that options can shape. The cases of a oneof take few of them.
func outsideOneofs(l *gen.Layout) iter.Seq[*gen.Wire] {
	others := gen.Layout{Records: slices.DeleteFunc(slices.Clone(l.Records), func(r *gen.Record) bool { return r.Role == gen.Union })}
	return others.Wires()
}

// compile writes the schema and runs the plug-in. If direct, the structs are ours to declare.
func compile(job *gen.Job, file protoc.File, direct bool) error {
	// The plug-in knows no "optional". An unpacked list of one element has the same bytes.
	for w := range job.Wires() {
		if w.Kind == schema.Pointer && w.Elem.Kind.IsScalar() {
			w.Kind = schema.Slice
		}
	}
	file.Imports = []string{"gogoproto/gogo.proto"}
	file.Declare = func(f *gen.Field) string { return protoc.Declaration(f, typeOf(f.Wire), options(f, direct)...) }
	return file.Compile(job, plugin)
}

func typeOf(w *gen.Wire) string {
	switch {
	case w.Kind == schema.Pointer:
		return typeOf(w.Elem)
	case w.Kind == schema.Slice:
		return "repeated " + typeOf(w.Elem)
	case w.Kind == schema.Map:
		return "map<" + typeOf(w.Key) + ", " + typeOf(w.Elem) + ">"
	case w.Kind == schema.Time:
		return "google.protobuf.Timestamp"
	case isCustom(w):
		return "bytes"
	}
	widened := *w
	widened.Kind = cmp.Or(protoc.Dialect.Widen[w.Kind], w.Kind)
	return protoc.Integers{}.TypeOf(&widened)
}

// options make the plug-in expect the Go type that the layout has for f.
func options(f *gen.Field, direct bool) []string {
	var list []string
	add := func(name string, value any) { list = append(list, fmt.Sprintf("(gogoproto.%s) = %#v", name, value)) }
	cast := func(name string, w *gen.Wire) {
		if _, lacking := protoc.Dialect.Widen[w.Kind]; lacking {
			add(name, w.Kind)
		}
	}
	if direct {
		add("customname", f.GoName)
	}

	value, castName := f.Wire, "casttype"
	switch value.Kind {
	case schema.Map:
		cast("castkey", value.Key)
		value, castName = value.Elem, "castvalue"
	case schema.Slice:
		if value.Source.Kind == schema.Pointer && value.Elem.Kind != schema.String {
			list = append(list, "packed = false")
		}
		value = value.Elem
	}
	cast(castName, value)

	switch value.Kind {
	case schema.Pointer:
		value = value.Elem
	case schema.Struct, schema.Time:
		add("nullable", false)
	}
	if value.Kind == schema.Time {
		add("stdtime", true)
	}
	if isCustom(value) {
		add("customtype", value.Record.GoName)
	}
	return list
}
