package builder

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

func (r *reader) peek(root *gen.RootRecord) {
	dst := "dst"
	for _, step := range root.Peek {
		dst += "." + step.Name
	}
	r.open("Peek", "sets only "+dst, root.Record)
	r.c.Line("var zero %s\n%s = zero", r.c.Type(root.Peek[len(root.Peek)-1].Type), dst)
	r.descend(dst, "src", root.Record, root.Peek)
	r.c.Line("return nil\n}\n")
}

// descend reads the field at the end of path. A box is no step of that path.
func (r *reader) descend(dst, src string, record *gen.Record, path []*schema.Field) {
	f := record.Fields[0]
	if record.Role != gen.Box {
		f = record.Fields[slices.IndexFunc(record.Fields, func(f *gen.Field) bool { return f.Source == path[0] })]
		path = path[1:]
	}
	at := Place{Record: src, Field: f}
	if len(path) == 0 {
		r.value(dst, at, f.Wire)
		return
	}
	inner, present := r.Record(r.c, at, f.Wire.Elem.Record)
	defer r.c.If(present)()
	r.descend(dst, inner, f.Wire.Elem.Record, path)
}
