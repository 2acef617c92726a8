package protobufmus

import (
	"fmt"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protocode"
)

// A reader is a [protocode.Reader] that takes each value from the start of bs.
type reader struct{ *emitter }

// take declares a variable with what a function reads from the start of bs, and drops those bytes.
func (r reader) take(variable, function string) {
	r.Line("%s, n, err := %s(bs)\nif err != nil {\nreturn err\n}\nbs = bs[n:]", variable, function)
}

func (r reader) unmarshal(s scalar) string {
	if r.unsafe && s.wireType == protowire.BytesType {
		return "musunsafe" + strings.TrimPrefix(s.serializer, "ord") + ".Unmarshal"
	}
	return s.serializer + ".Unmarshal"
}

func (r reader) Loop(cases func()) {
	r.Line("for len(bs) > 0 {")
	r.take("tag", r.unmarshal(integer))
	r.Line("switch tag {")
	cases()
	r.Line("default:")
	r.Check("bs, err = skipField(tag, bs)")
	r.Line("}\n}")
}

func (r reader) Case(number int, w *gen.Wire) {
	r.Line("case %s:", tag(number, r.scalarOf(w).wireType))
}

func (r reader) Scalar(w *gen.Wire) (value, goType string) {
	if w.Kind == schema.Bool { // ord.Bool takes only 0 and 1, and protobuf any varint
		r.take("x", r.unmarshal(integer))
		return "x != 0", "bool"
	}
	r.take("x", r.unmarshal(r.scalarOf(w)))
	return "x", r.scalarOf(w).goType
}

func (r reader) Message() { r.take("view", "viewDelimited") }

func (r reader) Group(number int) {
	r.Line("view, n := protowire.ConsumeGroup(%d, bs)\nif n < 0 {\nreturn protowire.ParseError(n)\n}\nbs = bs[n:]", number)
}

func (r reader) Bytes() {
	if r.tuned {
		r.Message()
	} else {
		r.take("view", r.unmarshal(scalars["bytes"]))
	}
}

func (r reader) Numbers(list protocode.Slot, add func(value, goType string)) {
	elem := list.Wire.Elem
	r.Case(list.Number, list.Wire)
	r.Message()
	if r.tuned && r.Kind(list.Wire) == schema.Slice {
		count := "countVarints(view)"
		if fixed := r.scalarOf(elem).fixed; fixed > 1 {
			count = fmt.Sprintf("len(view)/%d", fixed)
		}
		r.Line("%[1]s = slices.Grow(%[1]s, %[2]s)", gen.Plainly(list.Expr), count)
	}
	r.Line("for bs := view; len(bs) > 0; {")
	add(r.Scalar(elem))
	r.Line("}")
	r.Case(list.Number, elem)
	add(r.Scalar(elem))
}
