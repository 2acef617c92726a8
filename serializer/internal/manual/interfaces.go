package manual

import (
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

// eachCase prints a switch on the type in src. For each, it prints code with
// the type's number, and visits the value. Otherwise is for an undeclared type.
func (e *Emitter) eachCase(src string, w *gen.Wire, code string, visit func(string, *gen.Wire), otherwise string) {
	e.Line("switch held := %s.(type) {\ncase nil:", src)
	e.Code(code, "0")
	for i, concrete := range w.Cases {
		e.Line("case %s:", e.Type(concrete.Source))
		e.Code(code, strconv.Itoa(i+1))
		visit("held", concrete)
	}
	e.Line("default:\n%s\n}", otherwise)
}

func (e *Emitter) sizeInterface(src string, w *gen.Wire) {
	e.eachCase(src, w, "size += "+e.TypeNumber.Size, e.Size, "_ = held // marshaling reports the error")
}

func (e *Emitter) marshalInterface(src string, w *gen.Wire) {
	e.eachCase(src, w, e.TypeNumber.Marshal, e.Marshal,
		strings.TrimSuffix(e.Fail, "err")+`fmt.Errorf("an interface holds a %T; declare that among its concrete types", held)`)
}

func (e *Emitter) unmarshalInterface(dst string, w *gen.Wire) {
	e.inBlock("number", e.TypeNumber, func() {
		e.Line("switch number {\ncase 0:")
		for i, concrete := range w.Cases {
			e.Line("case %d:\nvar held %s", i+1, e.Type(concrete.Source))
			e.Unmarshal("held", concrete)
			if gen.IsJSONLike(w.Source) && concrete.Source.Elem != nil { // JSON's lists and objects are never nil
				e.Line("if held == nil {\nheld = %s{}\n}", e.Type(concrete.Source))
			}
			e.Line("%s = held", gen.Plainly(dst))
		}
		e.Line("default:\n%s\n}", `return 0, fmt.Errorf("no concrete type has the number %d", number)`)
	})
}
