package protocode

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

// Group is the [Emitter.ProtoType] of a message that has a start and an end in place of a length.
const Group = "group"

// Declared gives the field of the user's schema that each part of a layout carries.
type Declared map[*gen.Wire]protoreflect.FieldDescriptor

// LayoutOf returns the layout of the plain struct, with the schema's own numbers and types.
func LayoutOf(s *protorow.Schema) (*gen.Layout, Declared) {
	l := &lowerer{layout: new(gen.Layout), declared: Declared{}, records: map[*schema.Type]*gen.Record{}}
	l.layout.Roots = []*gen.RootRecord{{Root: s.Root, Record: l.record(s.Root.Type, s.Message)}}
	return l.layout, l.declared
}

// A lowerer walks the plain struct and its message side by side.
type lowerer struct {
	layout   *gen.Layout
	declared Declared
	records  map[*schema.Type]*gen.Record
}

func (l *lowerer) record(t *schema.Type, message protoreflect.MessageDescriptor) *gen.Record {
	if r := l.records[t]; r != nil {
		return r
	}
	r := &gen.Record{Name: t.Name, Source: t}
	l.records[t] = r
	for _, source := range t.Fields {
		field := message.Fields().ByNumber(protorow.Number(source))
		r.Fields = append(r.Fields, &gen.Field{Name: source.Name, Number: int(field.Number()), Source: source, Wire: l.wire(source.Type, field)})
	}
	l.layout.Records = append(l.layout.Records, r)
	return r
}

func (l *lowerer) wire(t *schema.Type, field protoreflect.FieldDescriptor) *gen.Wire {
	w := &gen.Wire{Kind: t.Kind, Source: t}
	l.declared[w] = field
	switch t.Kind {
	case schema.Struct:
		w.Record = l.record(t, field.Message())
	case schema.Map:
		w.Key, w.Elem = l.wire(t.Key, field.MapKey()), l.wire(t.Elem, field.MapValue())
	case schema.Pointer, schema.Slice:
		w.Elem = l.wire(t.Elem, field)
	}
	return w
}

func (d Declared) protoType(w *gen.Wire) string {
	switch kind := d[w].Kind(); {
	case kind == protoreflect.MessageKind, IsPacked(w):
		return "bytes"
	case kind == protoreflect.EnumKind:
		return "int32"
	default:
		return kind.String()
	}
}

func (d Declared) unpacked(list *gen.Wire) bool { return d[list] != nil && !d[list].IsPacked() }

func (d Declared) rivals(r *gen.Record, f *gen.Field) (rivals []string) {
	if d[f.Wire] == nil || d[f.Wire].ContainingOneof() == nil {
		return nil
	}
	for _, other := range r.Fields {
		if other != f && d[other.Wire].ContainingOneof() == d[f.Wire].ContainingOneof() {
			rivals = append(rivals, other.In("v"))
		}
	}
	return rivals
}
