package flatbuffers

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/idl"
)

const library = "flatbuffers github.com/google/flatbuffers/go"

// Backends generate its code.
var Backends = []gen.Backend{
	backend("flatbuffers", dialect, timeStructs,
		adapter("flatbuffers", ""), adapter("flatbuffers+unsafe", "Unsafe"), defaults),
	backend("flatbuffers-struct", structDialect(), fixedStructs,
		adapter("flatbuffers+struct", ""), adapter("flatbuffers+struct+unsafe", "Unsafe")),
}

func structDialect() gen.Dialect {
	d := dialect
	d.UnixNanos = true
	d.TypeWords.Derived = slices.Concat(d.TypeWords.Derived, []string{"%s" + rootSuffix, "%s" + rootSuffix + "T"})
	return d
}

func backend(name string, d gen.Dialect, choose func(*gen.Layout) structs, adapters ...gen.Adapter) gen.Backend {
	return gen.Backend{
		Name:     name,
		Programs: []gen.Program{{Name: "flatc", Debian: "flatbuffers-compiler", Brew: "flatbuffers"}},
		Dialect:  d,
		Refuse:   idl.AtMostCases(255), // a byte numbers them from 1
		Generate: func(job *gen.Job) error { return generate(job, choose(job.Layout)) },
		Imports:  []string{library},
		Adapters: adapters,
	}
}

func generate(job *gen.Job, fixed structs) error {
	if err := compile(job, fixed); err != nil {
		return err
	}
	if err := writeObjectAPI(job); err != nil {
		return err
	}
	if err := writeWriters(job, fixed); err != nil {
		return err
	}
	return writeReaders(job)
}

func adapter(variant, prefix string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup:   `w := NewWriter()`,
		Encode: `
w.Reset()
root, err := Write{{.Name}}(w, m)
if err != nil {
	return nil, err
}
return w.Message(root, buf != nil), nil`,
		Decode: `err := ` + prefix + `Read{{.Name}}(m, *wire.GetRootAs{{.Name}}(data, 0))`,
		Peek:   `return ` + prefix + `Peek{{.Name}}(m, *wire.GetRootAs{{.Name}}(data, 0))`,
		Fields: `
Native: newNative({{.Name}}TToWire, {{.Name}}TFromWire,
	func(buf []byte, m any) ([]byte, error) {
		w.Reset()
		return w.Message(m.(*wire.{{.Name}}T).Pack(w.Builder), buf != nil), nil
	},
	func(data []byte, m any) error {
		` + prefix + `Unpack{{.Name}}(m.(*wire.{{.Name}}T), data)
		return nil
	}),`,
	}
}

var defaults = gen.Adapter{
	Variant: "flatbuffers+defaults",
	Encode: `
var object wire.{{.Name}}T
if err := {{.Name}}TToWire(&object, m); err != nil {
	return nil, err
}
b := flatbuffers.NewBuilder(0)
b.Finish(object.Pack(b))
return b.FinishedBytes(), nil`,
	Decode: `err := {{.Name}}TFromWire(m, wire.GetRootAs{{.Name}}(data, 0).UnPack())`,
}
