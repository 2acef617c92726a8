package protobuf

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

var opaquePlugin = protoc.Plugin{Tool: protoc.Go.Tool, Parameter: "default_api_level=API_OPAQUE"}

func opaqueBackend(name string, declare func(*gen.Field) string, adapter gen.Adapter) gen.Backend {
	dialect := protoc.Dialect
	dialect.Accessors, dialect.Unions = true, opaqueOneofs(*dialect.Unions)
	dialect.FieldWords.Reserved = append(slices.Clone(dialect.FieldWords.Reserved), "Build")
	generate := func(job *gen.Job) error {
		if err := (protoc.File{Declare: declare}).Compile(job, opaquePlugin); err != nil {
			return err
		}
		return job.WriteConverters()
	}
	return gen.Backend{Name: name, Dialect: dialect, Generate: generate, Imports: imports, Adapters: []gen.Adapter{adapter}}
}

// opaqueOneofs leaves google.protobuf.Value open, as the library has it.
func opaqueOneofs(open gen.Unions) *gen.Unions {
	opaque := open
	opaque.Set = func(c gen.Case, value string) string {
		if c.Union.Package != "" {
			return open.Set(c, value)
		}
		return "dst.Set" + c.GoName + "(" + value + ")"
	}
	opaque.Switch = func(f *gen.File, r *gen.Record) string {
		if r.Package != "" {
			return open.Switch(f, r)
		}
		return "switch src.Which" + gen.UnionField + "() {"
	}
	opaque.Get = func(c gen.Case) (clause, value string) {
		if c.Union.Package != "" {
			return open.Get(c)
		}
		return c.File.Record(c.Union) + "_" + c.GoName + "_case", "src.Get" + c.GoName + "()"
	}
	return &opaque
}

// lazyField leaves out what the runtime cannot put off: maps and the cases of a oneof.
func lazyField(f *gen.Field) string {
	w := f.Wire
	if w.Kind == schema.Slice {
		w = w.Elem
	}
	if f.Case != nil || w.Kind != schema.Pointer || w.Elem.Record == nil || w.Elem.Record.Package != "" {
		return protoc.Integers{}.Declare(f)
	}
	return protoc.Declaration(f, protoc.Integers{}.TypeOf(f.Wire), "lazy = true")
}

func lazyAdapter() gen.Adapter {
	lazy := adapter("protobuf+lazy")
	lazy.Native = false
	lazy.Peek = `
message := new({{.Message}})
if err := (proto.UnmarshalOptions{Merge: true}).Unmarshal(data, message); err != nil {
	return err
}
return Peek{{.Name}}(m, message)`
	return lazy
}
