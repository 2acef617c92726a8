package protobufmus

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protocode"
)

type emitter struct {
	protocode.Emitter
	options
}

func (o options) emit(job *gen.Job, native bool) *emitter {
	const module = "github.com/mus-format/mus-go"
	e := &emitter{protocode.Emitter{Integers: o.integers, Native: native, Declared: o.declared}, o}
	e.File = job.NewFile("mus "+module, module+"/ord", module+"/raw", module+"/varint", "musunsafe "+module+"/unsafe",
		"google.golang.org/protobuf/encoding/protowire")
	e.EachMessage(job, e.functions)
	return e
}

func (e *emitter) functions(r *gen.Record, goType string) {
	e.Line("// %s returns the length of v's encoding.", e.Function("Size", r))
	e.Line("func %s(v *%s) (size int) {", e.Function("Size", r), goType)
	e.Write(sizer{e}, r)
	e.Line("return size\n}\n")

	e.Line("// %s writes v at bs[n:], which must have room, and returns where it ends.", e.Function("Marshal", r))
	e.Line("func %s(v *%s, bs []byte, n int) (_ int, err error) {", e.Function("Marshal", r), goType)
	e.Write(marshaler{e}, r)
	e.Line("return n, nil\n}\n")

	e.Line("// %s fills the zero value at v from all of bs.", e.Function("Unmarshal", r))
	e.Line("func %s(v *%s, bs []byte) error {", e.Function("Unmarshal", r), goType)
	e.Read(reader{e}, r)
	e.Line("return nil\n}\n")
}

func (e *emitter) scalarOf(w *gen.Wire) scalar { return scalars[e.ProtoType(w)] }
