package avro

import (
	"math/bits"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/idl"
)

func writeRegister(f *gen.File, l *gen.Layout) {
	f.Line("// register gives the Go type of each case of a union. The library knows those of the primitives.")
	f.Line("func register(api avro.API) {")
	done := map[string]bool{}
	for _, r := range l.Records {
		for _, field := range r.Fields {
			w := field.Wire
			if r.Role != gen.Union || w.Record == nil && w.Elem == nil {
				continue
			}
			name, example := TypeName(w), f.Wire(w)+"{}"
			if w.Record == nil {
				name += ":" + TypeName(w.Elem)
			} else if isOnePointer(w) {
				example = "&" + example
			}
			if !done[name] {
				f.Line("api.Register(%q, %s)", name, example)
			}
			done[name] = true
		}
	}
	f.Line("}")
}

// hambaUnions holds a record by value, which takes the fewest allocations. The library
// cannot put one in an interface if it is just a pointer, so that one is held by its address.
func hambaUnions() *gen.Unions {
	byValue := idl.InField(nil)
	byAddress := func(c gen.Case) bool { return c.Wire.Record != nil && isOnePointer(c.Wire) }
	u := *byValue
	u.Set = func(c gen.Case, value string) string {
		if byAddress(c) {
			value = gen.Addr(value)
		}
		return byValue.Set(c, value)
	}
	u.Get = func(c gen.Case) (clause, value string) {
		clause, value = byValue.Get(c)
		if byAddress(c) {
			return "*" + clause, gen.Deref(value)
		}
		return clause, value
	}
	return &u
}

// isOnePointer reports whether w's Go type may be a pointer and no more, which an interface holds directly.
func isOnePointer(w *gen.Wire) bool {
	if w.Record == nil {
		return w.Kind == schema.Pointer || w.Kind == schema.Map || w.Verbatim && w.Source.Size == bits.UintSize/8
	}
	sized := slices.DeleteFunc(slices.Clone(w.Record.Fields), func(f *gen.Field) bool { return f.Wire.Source.Size == 0 })
	return w.Record.Role != gen.Union && len(sized) == 1 && isOnePointer(sized[0].Wire)
}
