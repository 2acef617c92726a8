package protobufmus

import (
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const nativePrefix = "Native"

// An emitter prints the functions of each message, for the Go types or, if
// native, for those of protoc-gen-go.
type emitter struct {
	manual.Printer
	native    bool
	timestamp *gen.Record // the well-known type, once a field has used it
}

// A slot is a field of a message, and the Go expression that holds it.
type slot struct {
	number int
	expr   string
	wire   *gen.Wire
	always bool // it is written even if it is zero
}

func newEmitter(job *gen.Job, native bool) *emitter {
	const module = "github.com/mus-format/mus-go"
	e := &emitter{native: native}
	e.File = job.NewFile("mus "+module, module+"/ord", module+"/raw", module+"/varint", "google.golang.org/protobuf/encoding/protowire")
	for _, r := range job.Records {
		if native || r.Role != gen.Entry {
			e.functions(r)
		}
	}
	if e.timestamp != nil {
		e.functions(e.timestamp)
	}
	return e
}

func (e *emitter) functions(r *gen.Record) {
	goType, slots := e.message(r)
	isTime := !e.native && r.Role == gen.Timestamp
	write := func(w writer) {
		if isTime {
			e.Line("seconds, nanos := v.Unix(), int32(v.Nanosecond())")
		}
		for _, s := range slots {
			e.field(w, s)
		}
	}
	e.Line("// %s returns the length of v's encoding.", e.function("Size", r))
	e.Line("func %s(v *%s) (size int) {", e.function("Size", r), goType)
	write(sizer{e})
	e.Line("return size\n}\n")

	e.Fail = "return 0, err"
	e.Line("// %s writes v at bs[n:], which must have room, and returns where it ends.", e.function("Marshal", r))
	e.Line("func %s(v *%s, bs []byte, n int) (_ int, err error) {", e.function("Marshal", r), goType)
	write(marshaler{e})
	e.Line("return n, nil\n}\n")

	e.Fail = "return err"
	e.Line("// %s fills the zero value at v from all of bs.", e.function("Unmarshal", r))
	e.Line("func %s(v *%s, bs []byte) error {", e.function("Unmarshal", r), goType)
	if isTime {
		e.Line("var seconds int64\nvar nanos int32")
	}
	e.readFields(slots)
	if isTime {
		e.Line("*v = time.Unix(seconds, int64(nanos)).UTC()")
	}
	e.Line("return nil\n}\n")
}

// message returns the Go type that holds r, and its fields in the order that protobuf writes them.
func (e *emitter) message(r *gen.Record) (goType string, slots []slot) {
	expr := func(f *gen.Field) string { return f.In("v") }
	switch {
	case e.native:
		goType, expr = e.Record(r), func(f *gen.Field) string { return "v." + f.GoName }
	case r.Role == gen.Timestamp:
		goType, expr = "time.Time", func(f *gen.Field) string { return strings.ToLower(f.Name) }
	default:
		goType = e.Type(r.Source)
	}
	for _, f := range r.Fields {
		slots = append(slots, slot{number: f.Number, expr: expr(f), wire: e.held(f.Wire)})
	}
	slices.SortFunc(slots, func(a, b slot) int { return a.number - b.number })
	return goType, slots
}

// function names one of r's functions. Those of the well-known Timestamp are
// unexported, which keeps them apart from those of a user's type of that name.
func (e *emitter) function(verb string, r *gen.Record) string {
	name := verb + r.Name
	if e.native {
		name = nativePrefix + name
	}
	if r.Role == gen.Timestamp {
		e.timestamp = r
		return strings.ToLower(name[:1]) + name[1:]
	}
	return name
}

// address returns the pointer that a record's functions take.
func (e *emitter) address(expr string, w *gen.Wire) string {
	if !e.native && w.Record.Role == gen.Timestamp {
		return gen.Convert("*time.Time", "*"+e.Type(w.Source), gen.Addr(expr))
	}
	return gen.Addr(expr)
}

// held drops the pointer that only the native type has.
func (e *emitter) held(w *gen.Wire) *gen.Wire {
	if e.native {
		return w
	}
	return w.Bare()
}

// kind returns the kind of the Go value that holds w.
func (e *emitter) kind(w *gen.Wire) schema.Kind {
	switch {
	case e.native:
		return w.Kind
	case w.Record != nil:
		return schema.Struct
	}
	return w.Source.Kind
}

func (e *emitter) goType(w *gen.Wire) string {
	if e.native {
		return e.Wire(w)
	}
	return e.Type(w.Source)
}

// entry returns the fields of one pair of a map. Protobuf's own maps write both even if they are zero.
func (e *emitter) entry(w *gen.Wire, key, value string) []slot {
	if w.Kind == schema.Map {
		return []slot{{1, key, w.Key, true}, {2, value, e.held(w.Elem), true}}
	}
	fields := w.Elem.Bare().Record.Fields
	return []slot{{1, key, fields[0].Wire.Bare(), false}, {2, value, fields[1].Wire.Bare(), false}}
}

// A scalar is the primitive that carries one kind.
type scalar struct {
	wireType           protowire.Type
	serializer, goType string
	fixed              int    // its size, if every value has the same
	present            string // the condition that $ is not zero
}

var (
	// Plain varints and not varint.Int64, which is zigzag. A negative int32 takes ten bytes too.
	integer = scalar{protowire.VarintType, "varint.Uint64", "uint64", 0, "$ != 0"}

	scalars = map[schema.Kind]scalar{
		schema.Int32: integer, schema.Int64: integer, schema.Uint32: integer, schema.Uint64: integer,

		schema.Bool:    {protowire.VarintType, "ord.Bool", "bool", 1, "$"},
		schema.Float32: {protowire.Fixed32Type, "raw.Float32", "float32", 4, "math.Float32bits($) != 0"},
		schema.Float64: {protowire.Fixed64Type, "raw.Float64", "float64", 8, "math.Float64bits($) != 0"},
		schema.String:  {protowire.BytesType, "ord.String", "string", 0, "len($) > 0"},
		schema.Bytes:   {protowire.BytesType, "ord.ByteSlice", "[]byte", 0, "len($) > 0"},
	}
)

// wireType returns how one value of w is written.
func wireType(w *gen.Wire) protowire.Type {
	if w.Kind == schema.Pointer {
		return wireType(w.Elem)
	}
	if s, ok := scalars[w.Kind]; ok {
		return s.wireType
	}
	return protowire.BytesType
}

func isPacked(list *gen.Wire) bool { return wireType(list.Elem) != protowire.BytesType }

func tag(number int, t protowire.Type) string { return fmt.Sprintf("%d<<3|%d", number, t) }
